package lerpscope.ui.stage;

import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import lerpscope.settings.Bug;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.demo.BugExplanation;
import lerpscope.ui.model.demo.GuidedTour;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.RasterView;
import lerpscope.ui.widgets.Widgets;

/** Beside the charts of the opening scene: why A jitters, the lines at fault, and the button that fixes them. */
final class WhyCard extends VBox {
    private static final double WIDTH = 410;
    private static final double SLOW_MOTION = 0.1;

    private final Playback playback;
    private final ObservableValue<Optional<BugExplanation>> explanation;

    /** Held, since a binding that nothing holds is collected. */
    private final ObservableValue<Number> drawnFrame;

    WhyCard(Workbench bench, Documents documents, FrameLoop loop) {
        super(6);
        playback = bench.playback;
        setId("why");
        getStyleClass().addAll("card", "why");
        setMinSize(WIDTH, 0);
        setPrefWidth(WIDTH);
        explanation = bench.snapshot()
                .map(shown -> GuidedTour.stepOf(shown.source()).map(step -> new BugExplanation(shown, step)));
        drawnFrame = Bindings.createIntegerBinding(
                this::frameToDraw, explanation, playback.frame, playback.speed, playback.playing);
        Label title = Widgets.named("why-title", Widgets.label("", "card-title", "large"));
        Label text = Widgets.named("why-text", Widgets.paragraph(""));
        RasterView drawing = loop.view(
                        "why-drawing",
                        "Why it happens, drawn from this run",
                        raster -> explanation
                                .getValue()
                                .ifPresent(shown -> shown.paint(
                                        raster, drawnFrame.getValue().intValue())))
                .following(explanation, drawnFrame);
        VBox.setVgrow(drawing, Priority.ALWAYS);
        VBox code = Widgets.named("why-code", Widgets.styled(new VBox(), "code"));
        Button next = Widgets.styled(
                Widgets.button("why-next", "", "Goes on to the next step.", () -> next(bench, documents)), "accent");
        Button slow = Widgets.button(
                "why-slow",
                "",
                "Plays ten times slower, so that each frame can be seen.",
                () -> playback.speed.set(playback.speed.get() < 1 ? 1 : SLOW_MOTION));
        getChildren().addAll(title, text, drawing, code, Widgets.row(next, slow));
        Widgets.watch(() -> slow.setText(playback.speed.get() < 1 ? "Full speed" : "Slow motion"), playback.speed);
        Widgets.watch(
                () -> {
                    Widgets.show(this, explanation.getValue().isPresent());
                    explanation.getValue().ifPresent(shown -> {
                        title.setText(shown.title());
                        text.setText(shown.text());
                        code.getChildren()
                                .setAll(shown.codeChange().stream()
                                        .map(WhyCard::codeLine)
                                        .toList());
                        next.setText(
                                switch (shown.step()) {
                                    case STUTTER -> "Fix A's clock";
                                    case SHAKE -> "Fix A's interpolator";
                                    case FIXED -> "Open your game's recording…";
                                });
                    });
                },
                explanation);
    }

    private int frameToDraw() {
        boolean isAtFullSpeed = playback.playing.get() && playback.speed.get() > 2 * SLOW_MOTION;
        return explanation
                .getValue()
                .map(shown -> shown.frameToDraw(playback.frame.get(), isAtFullSpeed))
                .orElse(0);
    }

    private static Label codeLine(String line) {
        return Widgets.label(line, line.startsWith("-") ? "fail-text" : line.startsWith("+") ? "pass-text" : "muted");
    }

    private void next(Workbench bench, Documents documents) {
        switch (explanation.getValue().orElseThrow().step()) {
            case STUTTER ->
                (Bug.STALE_SEGMENT.isIn(bench.settings(Side.A)) ? GuidedTour.SHAKE : GuidedTour.FIXED)
                        .show(bench, documents);
            case SHAKE -> GuidedTour.FIXED.show(bench, documents);
            case FIXED -> documents.chooseAndOpen();
        }
    }
}
