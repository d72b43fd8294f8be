package lerpscope.cli.options;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.recording.Recording;
import lerpscope.settings.Setting;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how a game's recording is measured. */
public final class MeasureOptions {
    @Option(
            names = "--tick-rate",
            paramLabel = "N",
            description = "Ticks each second; the default is fitted from the file.")
    private @Nullable String tickRate;

    @Option(
            names = "--standing-limit",
            paramLabel = "N",
            description = "A standing actor that moves more than this many units on a frame counts as jitter;"
                    + " the default is 0.02.")
    private @Nullable String standingLimit;

    /** Those of these flags that change what is drawn. */
    public List<String> words() {
        return tickRate == null ? List.of() : List.of("--tick-rate", tickRate);
    }

    /** Refuses a wrong value before the file is read. */
    public Function<Recording, RecordingAnalyzer> analyzer() {
        OptionalDouble rate = rate("--tick-rate", tickRate);
        double limit = standingLimit == null
                ? Setting.STANDING_LIMIT.defaultValue()
                : Setting.STANDING_LIMIT.domain().parse("--standing-limit", standingLimit);
        return recording -> new RecordingAnalyzer(recording, limit, rate);
    }

    public static OptionalDouble rate(String flag, @Nullable String text) {
        return text == null ? OptionalDouble.empty() : OptionalDouble.of(ImportOptions.RATE.parse(flag, text));
    }
}
