package lerpscope.io.engines;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * How a game is run while it is recorded.
 *
 * @param program the engine's; empty to look for it
 * @param scene empty for the main one
 * @param seconds empty to run until the game is closed
 * @param fps headless, the even rate that frames are given; in a window, the most that are drawn
 */
public record RunOptions(
        Optional<String> program,
        Optional<String> scene,
        OptionalDouble seconds,
        OptionalInt fps,
        boolean isHeadless,
        List<String> gameArguments) {}
