package lerpscope.io.setup;

import java.util.List;
import java.util.Optional;
import lerpscope.io.BundledResources;
import lerpscope.setup.ScenarioOrigin;
import lerpscope.setup.Setup;

/** The scenarios that are bundled in the jar. */
public final class BuiltInScenarios {
    public static final List<String> NAMES =
            List.of("arena", "walk", "stop", "hitstop", "fight", "teleport", "floors", "horde");

    private BuiltInScenarios() {}

    public static SetupFile load(String name) {
        return SetupFile.parse(BundledResources.text("scenarios/" + name + ".toml"), name);
    }

    /** The built-in scenario that plays just as this set-up does, if there is one. */
    static Optional<ScenarioOrigin> matching(Setup setup) {
        return Optional.of(setup.scenario().name())
                .filter(name -> NAMES.contains(name) && setup.inputs().isEmpty())
                .map(name -> load(name).setup())
                .filter(builtIn -> builtIn.scenario().equals(setup.scenario()))
                .map(Setup::origin);
    }
}
