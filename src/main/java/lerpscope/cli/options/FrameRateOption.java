package lerpscope.cli.options;

import java.util.List;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The frame rate of a file that has no times. */
public final class FrameRateOption {
    @Option(
            names = "--fps",
            paramLabel = "N",
            description = "The frame rate, for a file with frame numbers and no times.")
    private @Nullable String fps;

    public OptionalDouble fps() {
        return MeasureOptions.rate("--fps", fps);
    }

    /** This flag again, for a command that reads the file the same way. */
    public List<String> words() {
        return fps == null ? List.of() : List.of("--fps", fps);
    }
}
