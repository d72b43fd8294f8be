package lerpscope.io.setup;

import java.util.List;
import java.util.Optional;
import lerpscope.io.BundledResources;
import lerpscope.setup.ScenarioOrigin;
import lerpscope.setup.Setup;

/** The scenarios that are bundled in the jar. */
public final class BuiltInScenarios {
    /** What the window starts with. */
    public static final String OPENING = "two-classic-bugs";

    /** What Feel starts with. */
    public static final String WITH_HITS = "fight";

    public static final List<String> NAMES =
            List.of(OPENING, "arena", "walk", "stop", "hitstop", WITH_HITS, "teleport", "floors", "horde");

    private static final String UNTITLED = "untitled.toml";

    private BuiltInScenarios() {}

    public static SetupFile load(String name) {
        return SetupFile.parse(BundledResources.text("scenarios/" + name + ".toml"), name);
    }

    /** A new scene, with a player who has no steps yet. */
    public static SetupFile untitled() {
        return SetupFile.parse(BundledResources.text(UNTITLED), UNTITLED);
    }

    /** Whether a set-up of this origin came with the product, and so is in no file of the user's. */
    public static boolean isBundled(String origin) {
        return NAMES.contains(origin) || origin.equals(UNTITLED);
    }

    /** The built-in scenario that plays just as this set-up does, if there is one. */
    static Optional<ScenarioOrigin> matching(Setup setup) {
        return Optional.of(setup.scenario().name())
                .filter(name -> NAMES.contains(name) && setup.inputs().isEmpty())
                .map(name -> load(name).setup())
                .filter(builtIn -> builtIn.scenario().equals(setup.scenario()))
                .map(Setup::origin);
    }

    /** Whether a built-in scenario or a file of the user's has this set-up's scene and inputs. */
    public static boolean canBeRun(Setup setup) {
        return matching(setup).isPresent()
                || !(setup.origin().unsaved() || setup.origin().name().equals(UNTITLED));
    }
}
