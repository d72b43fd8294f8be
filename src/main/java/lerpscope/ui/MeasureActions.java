package lerpscope.ui;

import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.beans.property.BooleanProperty;
import javafx.stage.Stage;
import lerpscope.ui.bars.TransportBar;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.lanes.Lanes;
import lerpscope.ui.model.lanes.RangeMarks;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.model.view.PanelLayout;
import lerpscope.ui.model.view.ScreenFraming;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.stage.MeasurePane;
import lerpscope.ui.widgets.Action;

/** The commands that move about in a run, and that share out the window. */
final class MeasureActions {
    private static final double ZOOM_STEP = 1.5;

    private MeasureActions() {}

    static List<Action> moving(Workbench bench, Lanes lanes, Stage stage) {
        BooleanSupplier watching = () -> bench.view.mode.get() != WindowMode.SWEEP;
        Playback playback = bench.playback;
        return List.of(
                new Action(
                        "fault-back",
                        "Previous fault",
                        "Open Bracket or Shortcut+Page Up",
                        "Goes to the start of the fault before.",
                        watching,
                        () -> lanes.faults.step(false)),
                new Action(
                        "fault-on",
                        "Next fault",
                        "Close Bracket or Shortcut+Page Down",
                        "Goes to the start of the next fault.",
                        watching,
                        () -> lanes.faults.step(true)),
                new Action(
                        "range-start",
                        "Start the range here",
                        "I",
                        "Starts the range that is looped, measured, exported and reported.",
                        watching,
                        () -> RangeMarks.startHere(bench.playback, bench.messages)),
                new Action(
                        "range-end",
                        "End the range here",
                        "O",
                        "Ends the range that is looped, measured, exported and reported.",
                        watching,
                        () -> RangeMarks.endHere(bench.playback, bench.messages)),
                new Action(
                        "go-to",
                        "Go to a time or frame",
                        "Shortcut+G",
                        "Puts the cursor in the field for a time or frame.",
                        watching,
                        () -> stage.getScene().lookup("#" + TransportBar.GO_TO).requestFocus()),
                new Action(
                        "charts-in",
                        "Zoom the charts in",
                        "Equals or Plus or Add",
                        "Shows less time in the charts.",
                        watching,
                        () -> playback.zoom(ZOOM_STEP, playback.visible.get().clamp(playback.seconds()))),
                new Action(
                        "charts-out",
                        "Zoom the charts out",
                        "Minus or Subtract",
                        "Shows more time in the charts.",
                        watching,
                        () -> playback.zoom(
                                1 / ZOOM_STEP, playback.visible.get().clamp(playback.seconds()))));
    }

    static List<Action> looking(Workbench bench, ScreenFraming screen, PanelLayout layout, MeasurePane pane) {
        BooleanSupplier always = () -> true;
        BooleanSupplier measuring = () -> bench.view.mode.get() == WindowMode.MEASURE;
        return List.of(
                new Action(
                        "flip-screen",
                        "World or screen, in Measure",
                        "S",
                        "Flips both sides between the world and what the player sees.",
                        measuring,
                        () -> {
                            bench.closeUp.shown.set(false);
                            screen.flip();
                        }),
                new Action(
                        "flip-close-up",
                        "Close-up or whole world, in Measure",
                        "C",
                        "Flips between the selected actor close up and the world around it.",
                        measuring,
                        () -> bench.closeUp.shown.set(!bench.closeUp.shown.get())),
                new Action(
                        "world-in",
                        "Zoom the pictures in",
                        "Z",
                        "Closes in on the selected actor.",
                        measuring,
                        () -> zoom(bench, screen, ZOOM_STEP)),
                new Action(
                        "world-out",
                        "Zoom the pictures out",
                        "Shift+Z",
                        "Shows more around the selected actor.",
                        measuring,
                        () -> zoom(bench, screen, 1 / ZOOM_STEP)),
                new Action("find-actor", "Find an actor", "Shortcut+F", "Searches the lanes.", always, () -> {
                    bench.view.mode.set(WindowMode.MEASURE);
                    pane.findActor();
                }),
                folding("panel-left", "Left panel", "Shortcut+B", layout.leftShown),
                folding("panel-right", "Right panel", "Shortcut+Shift+B", layout.rightShown),
                folding("panel-lanes", "Lanes", "Shortcut+L", layout.lanesShown),
                new Action(
                        "reset-layout",
                        "Reset the layout",
                        "",
                        "Folds the panels and puts the dividers as on the first start.",
                        always,
                        layout::reset));
    }

    private static void zoom(Workbench bench, ScreenFraming screen, double factor) {
        bench.closeUp.shown.set(false);
        bench.framing.closeIn(bench.framing.unitsAcross() / factor);
        screen.zoomOnSelected(factor);
    }

    private static Action folding(String id, String title, String keys, BooleanProperty shown) {
        return new Action(
                id,
                title + ": fold or unfold",
                keys,
                "Folds or unfolds it.",
                () -> true,
                () -> shown.set(!shown.get()));
    }
}
