package lerpscope.ui.stage;

import javafx.animation.PauseTransition;
import javafx.beans.InvalidationListener;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.Image;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import lerpscope.ui.model.Judder;
import lerpscope.ui.model.Message;
import lerpscope.ui.model.Mode;
import lerpscope.ui.model.Sweeper;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.Parts;

/** The middle of the window: the sides over the charts, or the sweep, with notices laid over them. */
public final class StagePane extends StackPane {
    private static final Duration MESSAGE_TIME = Duration.seconds(7);

    private final Workbench bench;
    private final ChartPane charts;

    public StagePane(Workbench bench, FrameLoop loop, Sweeper sweeper) {
        this.bench = bench;
        SidePane a = new SidePane(bench, loop, Side.A);
        SidePane b = new SidePane(bench, loop, Side.B);
        SidePane.alignChips(a, b);
        HBox sides = Parts.styled(new HBox(10, Parts.growing(a), Parts.growing(b)), "sides");
        charts = new ChartPane(bench, loop);
        VBox watching = new VBox(sides, charts.view);
        VBox.setVgrow(charts.view, Priority.ALWAYS);
        Runnable resize = () -> sides.setPrefHeight(
                Math.rint(getHeight() * (bench.charts.size() > 3 ? 0.42 : bench.charts.size() > 2 ? 0.48 : 0.55)));
        Parts.watch(resize, heightProperty());
        bench.charts.addListener((InvalidationListener) changed -> resize.run());
        SweepPane sweep = new SweepPane(sweeper);
        Parts.watch(
                () -> {
                    watching.setVisible(bench.mode.get() != Mode.SWEEP);
                    Parts.show(sweep, bench.mode.get() == Mode.SWEEP);
                },
                bench.mode);

        VBox notices = Parts.column(judderBanner(loop.judder), playHint(), Parts.gap(), message());
        VBox.setVgrow(notices.getChildren().get(2), Priority.ALWAYS);
        notices.getChildren().get(2).setMouseTransparent(true);
        notices.setPickOnBounds(false);
        notices.setFillWidth(false);
        notices.setAlignment(Pos.CENTER);
        notices.setPadding(new Insets(42, 20, 28, 20));
        getChildren().addAll(watching, sweep, notices);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    public Image chartsImage() {
        return charts.view.snapshot(null, null);
    }

    private Node judderBanner(Judder judder) {
        Label text = Parts.paragraph("");
        Button cure = Parts.rigid(Parts.button(
                "even-speed",
                "",
                "Slows playback until every frame is shown for the same time.",
                () -> judder.warning.get().ifPresent(warning -> bench.playback.speed.set(warning.speed()))));
        HBox banner = Parts.named("judder-banner", Parts.styled(Parts.row(text, cure), "notice", "warning"));
        Parts.watch(
                () -> {
                    Parts.show(banner, judder.warning.get().isPresent() && bench.mode.get() != Mode.SWEEP);
                    judder.warning.get().ifPresent(warning -> {
                        text.setText(warning.text());
                        cure.setText("Show every frame (" + Decimals.upTo(warning.speed(), 2) + "×)");
                    });
                },
                judder.warning,
                bench.mode);
        return banner;
    }

    private Node playHint() {
        Label hint = Parts.named(
                "play-hint",
                Parts.label("W A S D move · J attack · K blink · L dash · N next floor · Esc stop", "notice"));
        hint.setMouseTransparent(true);
        Parts.watch(() -> Parts.show(hint, bench.mode.get() == Mode.PLAY), bench.mode);
        return hint;
    }

    private Node message() {
        Label text = Parts.named("message", Parts.paragraph(""));
        HBox bar = Parts.styled(
                Parts.row(
                        text,
                        Parts.rigid(Parts.button(
                                "dismiss", "OK", "Closes this message.", () -> bench.message.set(Message.NONE)))),
                "notice");
        PauseTransition fade = new PauseTransition(MESSAGE_TIME);
        fade.setOnFinished(event -> bench.message.set(Message.NONE));
        Parts.watch(
                () -> {
                    Message message = bench.message.get();
                    Parts.show(bar, !message.text().isEmpty());
                    text.setText((message.failure() ? "✕ " : "") + message.text());
                    bar.pseudoClassStateChanged(PseudoClass.getPseudoClass("failure"), message.failure());
                    fade.stop();
                    if (message.passes()) {
                        fade.playFromStart();
                    }
                },
                bench.message);
        return bar;
    }
}
