package lerpscope.setup;

import lerpscope.settings.Settings;

/**
 * What to give {@code run} to get a set-up's scenario again.
 *
 * @param name a built-in scenario, or a file's name without folders
 * @param settings those that it runs with when no flag is given
 * @param repaced whether the set-up plays at other frame times than the scenario's own
 * @param unsaved whether the set-up's scene or inputs are other than that name gives
 */
public record ScenarioOrigin(String name, Settings settings, boolean repaced, boolean unsaved) {
    public ScenarioOrigin(String name, Settings settings) {
        this(name, settings, false, false);
    }
}
