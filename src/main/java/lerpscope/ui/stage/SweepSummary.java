package lerpscope.ui.stage;

import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.presentation.blend.Jump;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Side;
import lerpscope.setup.BlendVariant;
import lerpscope.setup.Sweep;
import lerpscope.setup.SweepFailure;
import lerpscope.ui.model.tuning.SweepUpdater;
import lerpscope.ui.widgets.Widgets;

/** Whether a side's own values hold at each frame rate, and if not, whose move fails. */
final class SweepSummary extends VBox {
    /** The list is always this high, so that the maps under it stay where they are. */
    private static final double LIST_HEIGHT = 52;

    private static final int MOST_LISTED = 50;

    SweepSummary(SweepUpdater updater, Sweep sweep, LengthUnit lengths) {
        super(6);
        Side side = updater.side.get();
        List<SweepFailure> failures = sweep.failures();
        Label verdict = failures.isEmpty()
                ? Widgets.label(
                        "✓ " + side + "'s values hold at every frame rate, in a game without bugs.",
                        "pass-text",
                        "side-title")
                : Widgets.label(
                        "✕ " + side + "'s values fail, even in a game without bugs.", "fail-text", "side-title");
        HBox rates = new HBox(3);
        for (int fps : Sweep.FRAME_RATES) {
            boolean fails =
                    failures.stream().anyMatch(failure -> failure.frameRates().contains(fps));
            Button cell = Widgets.growing(Widgets.button(
                    "sweep-own-" + fps,
                    fps + " fps\n" + (fails ? "✕" : "✓"),
                    "Shows " + side + "'s values at " + fps + " fps.",
                    () -> updater.open(sweep.cell(BlendVariant.CORRECT, fps))));
            cell.setMinSize(0, 38);
            cell.setPrefSize(0, 38);
            rates.getChildren().add(Widgets.styled(cell, "heat-cell", fails ? "heat-3" : "pass"));
        }
        getChildren().addAll(Widgets.named("sweep-summary", verdict), rates, list(updater, sweep, lengths));
    }

    private static Node list(SweepUpdater updater, Sweep sweep, LengthUnit lengths) {
        List<SweepFailure> failures = sweep.failures();
        VBox lines = new VBox(3);
        lines.setAlignment(Pos.TOP_LEFT);
        for (SweepFailure failure : failures.subList(0, Math.min(MOST_LISTED, failures.size()))) {
            lines.getChildren()
                    .add(Widgets.styled(
                            Widgets.button(
                                    "sweep-failure-" + lines.getChildren().size(),
                                    failure.text(lengths),
                                    "Selects this actor, and puts the playhead at its move.",
                                    () -> updater.goTo(failure)),
                            "link"));
        }
        if (failures.size() > MOST_LISTED) {
            lines.getChildren()
                    .add(Widgets.label("And " + (failures.size() - MOST_LISTED) + " more.", "muted", "small"));
        }
        lines.getChildren().add(Widgets.paragraph(hint(sweep), "muted", "small"));
        ScrollPane scroller = Widgets.scrolling(lines);
        scroller.setMinHeight(LIST_HEIGHT);
        scroller.setPrefHeight(LIST_HEIGHT);
        return scroller;
    }

    private static String hint(Sweep sweep) {
        if (sweep.failures().isEmpty()) {
            return sweep.hasBlink()
                    ? "Every blink snaps, and every other move is drawn evenly."
                    : "Every move is drawn evenly. Nothing blinks in this scene: to try a threshold, add a Blink step.";
        }
        return sweep.failures()
                .get(0)
                .jump()
                .map(
                        cut -> cut.jump().type() == Jump.Type.FLOOR_LOAD
                                ? "Switch on Reset on a load, under Floors and HUD."
                                : "Set a safe threshold under Teleport, or mute or remove an actor that your game does not have.")
                .orElse("Click a frame rate to see its cause in Measure.");
    }
}
