package lerpscope.setup;

import lerpscope.settings.Settings;

/**
 * What to give {@code run} to get a set-up's scenario again.
 *
 * @param name a built-in scenario, or a file's name without folders
 * @param settings those that it runs with when no flag is given
 */
public record Origin(String name, Settings settings) {}
