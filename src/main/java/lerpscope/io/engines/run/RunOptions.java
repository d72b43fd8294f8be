package lerpscope.io.engines.run;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import lerpscope.settings.Decimals;

/**
 * How a game is run while it is recorded.
 *
 * @param scene empty for the main one
 * @param seconds empty to run until the game is closed, or its input ends
 * @param fps the rate that frames are given, or in real time the most that are drawn
 * @param input a saved play to repeat
 * @param saveInput where to keep what is played
 * @param waitSeconds how long a run that nobody plays may go without a new frame
 */
public record RunOptions(
        Display display,
        Optional<String> scene,
        OptionalDouble seconds,
        OptionalInt fps,
        Optional<Path> input,
        Optional<Path> saveInput,
        double waitSeconds,
        List<String> engineArguments,
        List<String> gameArguments) {
    public static final int USUAL_WAIT_SECONDS = 30;

    public enum Display {
        WINDOW,
        /** With even frames, as fast as the machine can. */
        HEADLESS,
        HEADLESS_IN_REAL_TIME
    }

    public boolean isHeadless() {
        return display != Display.WINDOW;
    }

    /** Whether a person ends it, so that it may stand still for as long as they like. */
    public boolean isOpenEnded() {
        return seconds.isEmpty() && input.isEmpty();
    }

    /** For a game that has hung. */
    public String reasonForEnding() {
        return "The game recorded no frame for " + Decimals.plain(waitSeconds)
                + " seconds, and was ended. If it is only slow to load, give it longer with --wait.";
    }

    public RunOptions at(OptionalInt rate) {
        return new RunOptions(
                display, scene, seconds, rate, input, saveInput, waitSeconds, engineArguments, gameArguments);
    }

    public RunOptions saving(Path file) {
        return new RunOptions(
                display, scene, seconds, fps, input, Optional.of(file), waitSeconds, engineArguments, gameArguments);
    }

    /** The same run, with a saved play in the place of a person. */
    public RunOptions repeating(Path play) {
        return new RunOptions(
                display,
                scene,
                seconds,
                fps,
                Optional.of(play),
                Optional.empty(),
                waitSeconds,
                engineArguments,
                gameArguments);
    }
}
