package lerpscope.simulation.loop;

import java.util.List;
import lerpscope.guard.UserError;

/**
 * Frame lengths measured in a real game.
 *
 * @param fileName without folders, so that it can stand in a command
 * @param process the one that was asked for; empty for the file's busiest
 */
public record Capture(String fileName, String process, List<Long> frameNanos) {
    public Capture(String fileName, List<Long> frameNanos) {
        this(fileName, "", frameNanos);
    }

    public Capture {
        frameNanos = List.copyOf(frameNanos);
        if (frameNanos.stream().mapToLong(Long::longValue).sum() <= 0) {
            throw new UserError("it holds no frame that took any time");
        }
    }
}
