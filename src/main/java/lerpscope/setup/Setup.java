package lerpscope.setup;

import java.util.List;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.simulation.loop.FrameTimeCapture;
import lerpscope.simulation.world.PlayerInput;
import lerpscope.simulation.world.Scenario;
import org.jspecify.annotations.Nullable;

/**
 * Everything that fixes both recordings. A and B always agree on the shared settings.
 *
 * @param inputs in order of time
 */
public record Setup(
        ScenarioOrigin origin,
        Scenario scenario,
        List<PlayerInput> inputs,
        @Nullable FrameTimeCapture capture,
        Settings a,
        Settings b) {
    public Setup {
        inputs = List.copyOf(inputs);
    }

    public Settings settings(Side side) {
        return side == Side.A ? a : b;
    }

    /** Replaces one side's settings. The other side follows in those that are shared. */
    public Setup with(Side side, Settings settings) {
        Settings other = settings(side.other()).taking(settings, Setting::shared);
        return new Setup(
                origin,
                scenario,
                inputs,
                capture,
                side == Side.A ? settings : other,
                side == Side.A ? other : settings);
    }

    public Setup withCapture(@Nullable FrameTimeCapture newCapture) {
        boolean repaced = origin.repaced() || !frameNanos(capture).equals(frameNanos(newCapture));
        return new Setup(
                new ScenarioOrigin(origin.name(), origin.settings(), repaced, origin.unsaved()),
                scenario,
                inputs,
                newCapture,
                a,
                b);
    }

    private static List<Long> frameNanos(@Nullable FrameTimeCapture capture) {
        return capture == null ? List.of() : capture.frameNanos();
    }

    public Setup named(String name) {
        return withScenario(new Scenario(name, scenario.about(), scenario.definitions(), scenario.floors()));
    }

    public Setup withOrigin(ScenarioOrigin newOrigin) {
        return new Setup(newOrigin, scenario, inputs, capture, a, b);
    }

    /** This set-up as a version of the one that was saved under a file's name. */
    public Setup asVersionOf(Setup saved, String fileName) {
        return withOrigin(new ScenarioOrigin(
                fileName,
                saved.a,
                !frameNanos(capture).equals(frameNanos(saved.capture)),
                !scenario.equals(saved.scenario) || !inputs.equals(saved.inputs)));
    }

    /** Whether both would be written as the same file. */
    public boolean hasContentOf(Setup other) {
        return withOrigin(other.origin).equals(other);
    }

    /** A scene that loses its last player also loses the take that was played by hand. */
    public Setup withScenario(Scenario newScenario) {
        return new Setup(origin, newScenario, newScenario.hasPlayer() ? inputs : List.of(), capture, a, b);
    }

    public Setup withInputs(List<PlayerInput> newInputs) {
        return new Setup(origin, newInputs.isEmpty() ? scenario : scenario.withPlayer(), newInputs, capture, a, b);
    }
}
