package lerpscope.io.setup;

import java.util.Optional;
import java.util.OptionalDouble;
import lerpscope.setup.InitialView;

/**
 * The set-up file of a report on two recordings. A tick rate is there where the user gave one.
 *
 * @param offsetSeconds what is added to the later recording's times to put it beside the earlier
 */
public record ComparisonSetup(
        double standingLimit,
        OptionalDouble tickRateBefore,
        OptionalDouble tickRateAfter,
        double offsetSeconds,
        InitialView view) {
    static final String TABLE = "comparison";
    static final String TICK_RATE_BEFORE = "tick-rate-before";
    static final String TICK_RATE_AFTER = "tick-rate-after";
    static final String OFFSET = "offset-seconds";

    /** Empty where the file is any other set-up. */
    public static Optional<ComparisonSetup> parse(String toml) {
        return Optional.of(TomlTable.parse(toml))
                .filter(file -> file.has(TABLE))
                .map(SetupReader::readComparison);
    }
}
