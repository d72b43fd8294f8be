package lerpscope.io.setup;

import java.util.Optional;
import java.util.OptionalDouble;
import lerpscope.settings.Settings;
import lerpscope.setup.InitialView;

/**
 * The set-up file of a report on a game's recording, which has no scenario.
 *
 * @param settings of the replay
 * @param tickRate as the user gave it, in place of the fitted one
 */
public record ReplaySetup(Settings settings, OptionalDouble tickRate, InitialView view) {
    static final String TABLE = "replay";
    static final String TICK_RATE = "game-tick-rate";

    /** Empty where the file is a scenario's set-up. */
    public static Optional<ReplaySetup> parse(String toml) {
        return Optional.of(TomlTable.parse(toml))
                .filter(file -> file.has(TABLE))
                .map(SetupReader::readReplay);
    }
}
