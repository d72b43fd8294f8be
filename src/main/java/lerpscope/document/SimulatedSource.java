package lerpscope.document;

import java.util.Set;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.settings.CameraDamping;
import lerpscope.settings.CameraMode;
import lerpscope.settings.CameraTurn;
import lerpscope.settings.ClockKind;
import lerpscope.settings.PixelRounding;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.ScenarioOrigin;
import lerpscope.setup.Setup;

/** A set-up, played under the settings of A and of B. */
public record SimulatedSource(Setup setup) implements Source {
    /** What a designer or the game chose beside the hits, as opposed to what can only be right or a bug. */
    private static final Set<Setting<?>> CHOICES = Set.of(
            Setting.HUD,
            Setting.TELEPORT_THRESHOLD,
            Setting.TELEPORT_SIGNAL,
            Setting.CAMERA_OFFSET,
            Setting.PIXELS_PER_UNIT,
            Setting.MAX_CATCH_UP,
            Setting.DELAY_TICKS);

    /** A built-in scenario that is changed is no longer the built-in one, so it takes the name that it will be saved as. */
    public static SimulatedSource ofChanged(Setup setup, String nameSuffix) {
        ScenarioOrigin was = setup.origin();
        return new SimulatedSource(setup.withOrigin(
                BuiltInScenarios.NAMES.contains(was.name())
                        ? new ScenarioOrigin(was.name() + nameSuffix + ".toml", Settings.DEFAULTS, false, true)
                        : new ScenarioOrigin(was.name(), was.settings(), was.repaced(), true)));
    }

    @Override
    public String name() {
        return setup.scenario().name();
    }

    @Override
    public SideSource side(Side side) {
        return new SimulatedSide(setup, side);
    }

    @Override
    public SimulatedSource with(Side side, Settings settings) {
        return new SimulatedSource(setup.with(side, settings));
    }

    @Override
    public boolean has(Side side) {
        return true;
    }

    @Override
    public SimulatedSource fixedInB(Cause cause) {
        Settings faulty = setup.a();
        Settings fixed = Settings.DEFAULTS
                .taking(
                        faulty,
                        setting -> setting.shared() || CHOICES.contains(setting) || Setting.OF_HITS.contains(setting))
                .with(
                        Setting.CAMERA,
                        faulty.get(Setting.CAMERA) == CameraMode.FIXED ? CameraMode.FIXED : CameraMode.DRAWN)
                .with(
                        Setting.CAMERA_TURN,
                        faulty.get(Setting.CAMERA_TURN) == CameraTurn.OFF ? CameraTurn.OFF : CameraTurn.DRAWN)
                .with(
                        Setting.PIXEL_ROUNDING,
                        faulty.get(Setting.PIXEL_ROUNDING) == PixelRounding.OFF
                                ? PixelRounding.OFF
                                : PixelRounding.IN_STEP)
                .with(
                        Setting.CAMERA_DAMPING,
                        faulty.get(Setting.CAMERA_DAMPING) == CameraDamping.OFF
                                ? CameraDamping.OFF
                                : CameraDamping.BY_TIME)
                .with(Setting.CLOCK, faulty.get(Setting.MAX_CATCH_UP) > 0 ? ClockKind.ACCUMULATOR : ClockKind.SHARED);
        double lateTicks = Math.ceil(faulty.get(Setting.LATE_TICKS_MS) * faulty.get(Setting.TICK_RATE) / 1000);
        fixed = fixed.with(Setting.DELAY_TICKS, Math.max(lateTicks, faulty.get(Setting.DELAY_TICKS)));
        if (cause == Cause.TELEPORT_SLIDE || cause == Cause.SNAPPED_DASH || cause == Cause.UNEXPLAINED) {
            fixed = fixed.with(Setting.TELEPORT_SIGNAL, true).with(Setting.TELEPORT_THRESHOLD, 0.0);
        }
        return with(Side.B, fixed);
    }

    @Override
    public boolean isOpeningScene() {
        return setup.origin().name().equals(BuiltInScenarios.OPENING);
    }
}
