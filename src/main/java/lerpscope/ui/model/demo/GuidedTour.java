package lerpscope.ui.model.demo;

import java.util.Optional;
import lerpscope.settings.BlendKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.BlendVariant;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.view.WindowMode;

/** The two bugs in the order in which a real team met them, and then the cure. */
public enum GuidedTour {
    FIRST_JITTER(
            "First jitter",
            "Gives A a clock for each actor and zooms to a walker, which stutters.",
            BlendVariant.BOTH_BUGS,
            "monster-13"),
    SECOND_JITTER(
            "Second jitter",
            "Gives A the shared clock and zooms to a guard that has stopped, which now shakes.",
            BlendVariant.INTERPOLATOR_BUG,
            "guard"),
    FIXED(
            "Fixed",
            "Gives A the shared clock and the always-shift interpolator, which cures both.",
            BlendVariant.CORRECT,
            "");

    private static final String SCENARIO = "arena";

    /** Narrow enough that the guard's 0.079-unit shake is about ten pixels. */
    private static final double UNITS_ACROSS = 3.2;

    /** The guard has just stopped, and the walker is on a straight. */
    private static final double START_SECONDS = 1.2;

    private final String title;
    private final String help;
    private final BlendVariant variant;
    private final String actor;

    GuidedTour(String title, String help, BlendVariant variant, String actor) {
        this.title = title;
        this.help = help;
        this.variant = variant;
        this.actor = actor;
    }

    public String title() {
        return title;
    }

    public String help() {
        return help;
    }

    public boolean isOnScreen(Workbench bench) {
        return bench.setup()
                .filter(setup -> setup.scenario().name().equals(SCENARIO)
                        && variant.applyTo(setup.a()).equals(setup.a()))
                .isPresent();
    }

    /** The tour plays in the arena, which is opened first if something else is on screen. */
    public void show(Workbench bench, Documents documents) {
        if (bench.setup()
                .filter(setup -> setup.scenario().name().equals(SCENARIO))
                .isPresent()) {
            showInArena(bench);
        } else {
            documents.openBuiltIn(SCENARIO, () -> showInArena(bench));
        }
    }

    private void showInArena(Workbench bench) {
        bench.view.mode.set(WindowMode.MEASURE);
        bench.document.change(Side.A, settings -> {
            boolean hides =
                    this == FIRST_JITTER && settings.whole(Setting.FPS) % settings.whole(Setting.TICK_RATE) == 0;
            Settings wanted = variant.applyTo(settings).with(Setting.BLEND, BlendKind.LINEAR);
            return hides
                    ? wanted.with(Setting.FPS, 30.0).with(Setting.TICK_RATE, Setting.TICK_RATE.defaultValue())
                    : wanted;
        });
        if (!actor.isEmpty()) {
            bench.select(actor);
        }
        bench.drawing.whenDrawn(() -> {
            bench.playback.selection.set(Optional.empty());
            bench.playback.seek(START_SECONDS);
            bench.framing.closeIn(UNITS_ACROSS);
            bench.playback.playing.set(true);
        });
    }
}
