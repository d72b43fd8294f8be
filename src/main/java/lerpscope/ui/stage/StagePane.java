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
import lerpscope.ui.model.DisplayJudderMonitor;
import lerpscope.ui.model.SweepUpdater;
import lerpscope.ui.model.UserMessage;
import lerpscope.ui.model.WindowMode;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.Widgets;

/** The middle of the window: the sides over the charts, or the sweep, with notices laid over them. */
public final class StagePane extends StackPane {
    private static final Duration MESSAGE_TIME = Duration.seconds(7);

    private final Workbench bench;
    private final ChartPane charts;

    public StagePane(Workbench bench, FrameLoop loop, SweepUpdater sweepUpdater) {
        this.bench = bench;
        SidePane a = new SidePane(bench, loop, Side.A);
        SidePane b = new SidePane(bench, loop, Side.B);
        SidePane.alignChips(a, b);
        HBox sides = Widgets.styled(new HBox(10, Widgets.growing(a), Widgets.growing(b)), "sides");
        charts = new ChartPane(bench, loop);
        VBox watching = new VBox(sides, charts.view);
        VBox.setVgrow(charts.view, Priority.ALWAYS);
        Runnable resize = () -> sides.setPrefHeight(
                Math.rint(getHeight() * (bench.charts.size() > 3 ? 0.42 : bench.charts.size() > 2 ? 0.48 : 0.55)));
        Widgets.watch(resize, heightProperty());
        bench.charts.addListener((InvalidationListener) changed -> resize.run());
        SweepPane sweep = new SweepPane(sweepUpdater);
        Widgets.watch(
                () -> {
                    watching.setVisible(bench.mode.get() != WindowMode.SWEEP);
                    Widgets.show(sweep, bench.mode.get() == WindowMode.SWEEP);
                },
                bench.mode);

        VBox notices = Widgets.column(judderBanner(loop.judder), playHint(), Widgets.gap(), message());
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

    private Node judderBanner(DisplayJudderMonitor judder) {
        Label text = Widgets.paragraph("");
        Button cure = Widgets.rigid(Widgets.button(
                "even-speed",
                "",
                "Slows playback until every frame is shown for the same time.",
                () -> judder.warning.get().ifPresent(warning -> bench.playback.speed.set(warning.speed()))));
        HBox banner = Widgets.named("judder-banner", Widgets.styled(Widgets.row(text, cure), "notice", "warning"));
        Widgets.watch(
                () -> {
                    Widgets.show(banner, judder.warning.get().isPresent() && bench.mode.get() != WindowMode.SWEEP);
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
        Label hint = Widgets.named(
                "play-hint",
                Widgets.label("W A S D move · J attack · K blink · L dash · N next floor · Esc stop", "notice"));
        hint.setMouseTransparent(true);
        Widgets.watch(() -> Widgets.show(hint, bench.mode.get() == WindowMode.PLAY), bench.mode);
        return hint;
    }

    private Node message() {
        Label text = Widgets.named("message", Widgets.paragraph(""));
        HBox bar = Widgets.styled(
                Widgets.row(
                        text,
                        Widgets.rigid(Widgets.button(
                                "dismiss", "OK", "Closes this message.", () -> bench.message.set(UserMessage.NONE)))),
                "notice");
        PauseTransition fade = new PauseTransition(MESSAGE_TIME);
        fade.setOnFinished(event -> bench.message.set(UserMessage.NONE));
        Widgets.watch(
                () -> {
                    UserMessage message = bench.message.get();
                    Widgets.show(bar, !message.text().isEmpty());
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
