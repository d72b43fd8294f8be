package lerpscope.ui.bars;

import java.util.stream.Stream;
import javafx.animation.PauseTransition;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.util.Duration;
import lerpscope.settings.Decimals;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.messages.UserMessage;
import lerpscope.ui.model.playback.DisplayJudderMonitor;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.model.view.ViewState;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.widgets.Widgets;

/** The end of the status line: a message, or else a warning of the window's own judder, or else the main keys. */
final class Notices extends StackPane {
    private static final Duration MESSAGE_TIME = Duration.seconds(7);

    private static final double LINE_HEIGHT = 23;

    Notices(Playback playback, ViewState viewState, Messages messages, DisplayJudderMonitor judder) {
        Label keys = Widgets.label("", "muted", "small");
        keys.textProperty().bind(viewState.mode.map(Notices::mainKeys));
        keys.setPadding(new Insets(0, 8, 0, 0));
        Region warning = warning(playback, judder);
        Region message = message(messages);
        // All are equally high, so that nothing moves when a message of one line comes.
        Stream.of(keys, warning, message).forEach(part -> part.setMinHeight(LINE_HEIGHT));
        getChildren().addAll(keys, warning, message);
        setAlignment(Pos.CENTER_RIGHT);
        setMinWidth(0);
        setPrefWidth(0);
        Widgets.watch(
                () -> {
                    Widgets.show(message, !messages.current().getValue().text().isEmpty());
                    Widgets.show(
                            warning,
                            !message.isVisible()
                                    && judder.warning.get().isPresent()
                                    && viewState.mode.get() != WindowMode.SWEEP);
                    Widgets.show(keys, !message.isVisible() && !warning.isVisible());
                },
                messages.current(),
                judder.warning,
                viewState.mode);
    }

    private static String mainKeys(WindowMode mode) {
        return switch (mode) {
            case MEASURE -> "Space plays · ← → a frame · [ ] faults · I O range · 1 clock · 2 interpolator · F1 help";
            case FEEL -> "Space plays · ← → a frame · V shows A or B large · wheel zooms · F1 help";
            case SWEEP -> "Click a cell to watch it · F1 help";
        };
    }

    private static Region warning(Playback playback, DisplayJudderMonitor judder) {
        Label text = Widgets.growing(Widgets.paragraph(""));
        Button cure = Widgets.rigid(Widgets.button(
                "even-speed",
                "",
                "Slows playback until every frame is shown for the same time.",
                () -> judder.warning.get().ifPresent(warning -> playback.speed.set(warning.speed()))));
        Widgets.watch(
                () -> judder.warning.get().ifPresent(warning -> {
                    text.setText(warning.text());
                    cure.setText("Show every frame (" + Decimals.upTo(warning.speed(), 2) + "×)");
                }),
                judder.warning);
        return Widgets.named("judder-banner", Widgets.styled(Widgets.row(text, cure), "notice", "warning"));
    }

    private static Region message(Messages messages) {
        Label text = Widgets.named("message", Widgets.growing(Widgets.paragraph("")));
        Button dismiss = Widgets.button("dismiss", "OK", "Closes this message. (Esc)", () -> messages.dismiss());
        HBox bar = Widgets.styled(Widgets.row(text, Widgets.rigid(dismiss)), "notice");
        PauseTransition fade = new PauseTransition(MESSAGE_TIME);
        fade.setOnFinished(event -> messages.dismiss());
        Widgets.watch(
                () -> {
                    UserMessage message = messages.current().getValue();
                    text.setText((message.failure() ? "✕ " : "") + message.text());
                    bar.pseudoClassStateChanged(PseudoClass.getPseudoClass("failure"), message.failure());
                    fade.stop();
                    if (message.passes()) {
                        fade.playFromStart();
                    }
                },
                messages.current());
        return bar;
    }
}
