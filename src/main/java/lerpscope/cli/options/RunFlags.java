package lerpscope.cli.options;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.io.engines.run.RunOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say how a game is run while it is recorded. */
public final class RunFlags {
    /** Neither is a multiple of a usual tick rate, and some faults hide at one of them. */
    private static final List<Integer> HEADLESS_RATES = List.of(75, 144);

    private static final int HEADLESS_SECONDS = 10;
    private static final int MOST_FPS = 1000;

    @Option(names = "--scene", paramLabel = "SCENE", description = "Runs this scene or page in place of the main one.")
    private @Nullable String scene;

    @Option(names = "--headless", description = "Runs without a window, with even frames, as fast as it can.")
    private boolean isHeadless;

    @Option(names = "--real-time", description = "Keeps a headless run to the clock, for a networked game.")
    private boolean isInRealTime;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "Ends the game after this long. Default: when you close it or its input ends, or "
                    + HEADLESS_SECONDS + " if headless.")
    private @Nullable Double seconds;

    @Option(
            names = "--fps",
            paramLabel = "N",
            split = ",",
            description =
                    "The frame rates, with a run for each. Default: 75,144 if headless, or else the game's own, and 144 on the web.")
    private List<Integer> rates = new ArrayList<>();

    @Option(names = "--input", paramLabel = "FILE", description = "Repeats a play that --save-input has kept.")
    private @Nullable Path input;

    @Option(
            names = "--wait",
            paramLabel = "SECONDS",
            description = "Ends a game that nobody plays when it records no frame for this long. Default: "
                    + RunOptions.USUAL_WAIT_SECONDS + ".")
    private double waitSeconds = RunOptions.USUAL_WAIT_SECONDS;

    @Option(
            names = "--engine-arg",
            paramLabel = "ARGUMENT",
            description = "Goes to the engine, as in --engine-arg=--verbose; repeat it for more.")
    private List<String> engineArguments = new ArrayList<>();

    public RunOptions options(List<String> gameArguments) {
        if (!(waitSeconds > 0)) {
            throw new UserError("--wait must be above 0");
        }
        RunOptions.Display headless =
                isInRealTime ? RunOptions.Display.HEADLESS_IN_REAL_TIME : RunOptions.Display.HEADLESS;
        return new RunOptions(
                isHeadless ? headless : RunOptions.Display.WINDOW,
                Optional.ofNullable(scene),
                seconds(),
                OptionalInt.empty(),
                Optional.ofNullable(input),
                Optional.empty(),
                waitSeconds,
                engineArguments,
                gameArguments);
    }

    private OptionalDouble seconds() {
        if (seconds == null) {
            return isHeadless && input == null ? OptionalDouble.of(HEADLESS_SECONDS) : OptionalDouble.empty();
        }
        if (!(seconds > 0 && seconds <= Limits.SECONDS)) {
            throw new UserError("--seconds must be above 0 and at most " + Limits.SECONDS);
        }
        return OptionalDouble.of(seconds);
    }

    /** One for each run. An empty one is the game's own rate. */
    public List<OptionalInt> rates() {
        if (rates.stream().anyMatch(rate -> rate < 1 || rate > MOST_FPS)) {
            throw new UserError("--fps must be from 1 to " + MOST_FPS);
        }
        return rates.isEmpty() && !isHeadless
                ? List.of(OptionalInt.empty())
                : (rates.isEmpty() ? HEADLESS_RATES : rates)
                        .stream().distinct().map(OptionalInt::of).toList();
    }
}
