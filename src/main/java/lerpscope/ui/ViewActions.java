package lerpscope.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.tuning.PlaySession;
import lerpscope.ui.model.view.ScreenFraming;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.widgets.Action;

/** The commands that choose a view, and what is in it. */
final class ViewActions {
    private ViewActions() {}

    static List<Action> of(Workbench bench, Documents documents, PlaySession play, ScreenFraming screen) {
        BooleanSupplier always = () -> true;
        BooleanSupplier simulated = () -> bench.setup().isPresent();
        BooleanSupplier hasTwoSides = () -> bench.view.mode.get() != WindowMode.SWEEP
                && bench.source().getValue().has(Side.B);
        return List.of(
                new Action(
                        "view-measure",
                        "Measure",
                        "Shortcut+1",
                        "Shows A beside B with charts, measures and findings.",
                        always,
                        () -> bench.view.mode.set(WindowMode.MEASURE)),
                new Action(
                        "view-feel",
                        "Feel",
                        "Shortcut+2",
                        "Shows it as a game, to judge hits and teleports by eye and to play by hand.",
                        always,
                        () -> showFeel(bench, documents)),
                new Action(
                        "view-sweep",
                        "Sweep",
                        "Shortcut+3",
                        "Measures the four variants at ten frame rates.",
                        simulated,
                        () -> bench.view.mode.set(WindowMode.SWEEP)),
                new Action(
                        "flip-side",
                        "A or B large",
                        "V",
                        "Fills the view with one side, and flips between the two.",
                        hasTwoSides,
                        bench.feel::flip),
                new Action(
                        "both-sides",
                        "A beside B",
                        "Shift+V",
                        "Shows both sides.",
                        hasTwoSides,
                        () -> bench.feel.show(Optional.empty())),
                new Action(
                        "by-hand",
                        "Play by hand, or stop",
                        "",
                        "Gives you the player from the playhead on, in Feel.",
                        simulated,
                        play::toggle),
                new Action(
                        "fit-world",
                        "Fit the world, or follow the player",
                        "F",
                        "Shows the whole world in Measure, and puts the camera back on the player in Feel.",
                        always,
                        () -> {
                            if (bench.view.mode.get() == WindowMode.FEEL) {
                                bench.feel.reset();
                            } else {
                                bench.closeUp.shown.set(false);
                                bench.framing.fit();
                                screen.fit();
                            }
                        }),
                new Action(
                        "fit-charts",
                        "Fit the charts",
                        "Shift+F",
                        "Shows the whole run in the charts.",
                        always,
                        () -> bench.playback.visible.set(bench.playback.whole())));
    }

    private static void showFeel(Workbench bench, Documents documents) {
        // Nothing is hit in the opening scene, and it holds no work unless it was edited.
        if (bench.source().getValue().isOpeningScene() && !documents.saving.isEdited()) {
            documents.openBuiltIn(BuiltInScenarios.WITH_HITS, () -> {});
            return;
        }
        if (bench.setup().isEmpty()) {
            // Hits are tuned on the replay, and anywhere in the run.
            bench.feel.large.set(Optional.empty());
            bench.playback.looped.set(Optional.empty());
        }
        bench.view.mode.set(WindowMode.FEEL);
    }
}
