package lerpscope.simulation.loop;

import java.util.List;
import lerpscope.guard.UserError;

/**
 * Frame lengths measured in a real game.
 *
 * @param fileName without folders, so that it can stand in a command
 * @param process the one that was asked for; empty for the file's busiest
 */
public record FrameTimeCapture(String fileName, String process, List<Long> frameNanos) {
    public FrameTimeCapture(String fileName, List<Long> frameNanos) {
        this(fileName, "", frameNanos);
    }

    public FrameTimeCapture {
        frameNanos = List.copyOf(frameNanos);
        if (frameNanos.stream().mapToLong(Long::longValue).sum() <= 0) {
            throw new UserError("it holds no frame that took any time");
        }
    }

    /** The frames that a run of this length uses: those in it, and the one that ends it. */
    public FrameTimeCapture covering(long runNanos) {
        int used = 0;
        for (long nanos = 0; nanos <= runNanos && used < frameNanos.size(); used++) {
            nanos += frameNanos.get(used);
        }
        return new FrameTimeCapture(fileName, process, frameNanos.subList(0, used));
    }
}
