package lerpscope.recording;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The frames of a tick history. Everywhere else a "frame" is an index into these columns.
 *
 * @param numbers the frame numbers that users see
 * @param newestTick the newest tick that has reached the view
 * @param runner absent in a game's recording, until it is fitted
 */
public record FrameTimeline(
        long[] numbers,
        long[] timeNanos,
        int[] newestTick,
        int[] epoch,
        @Nullable RunnerLog runner) {
    public int size() {
        return timeNanos.length;
    }

    public double seconds(int frame) {
        return timeNanos[frame] / 1e9;
    }

    public double startSeconds() {
        return seconds(0);
    }

    public double endSeconds() {
        return seconds(size() - 1);
    }

    /** The time since the frame before; 0 for the first. */
    public long lengthNanos(int frame) {
        return frame == 0 ? 0 : timeNanos[frame] - timeNanos[frame - 1];
    }

    /** The mean frame rate; NaN for a single instant. */
    public double fps() {
        long nanos = timeNanos[size() - 1] - timeNanos[0];
        return nanos > 0 ? (size() - 1) * 1e9 / nanos : Double.NaN;
    }

    /** The newest frame that is due at a time, or the first frame before any is. */
    public int frameAt(double seconds) {
        long nanos = Math.round(seconds * 1e9);
        return Math.max(0, BinarySearch.first(size(), frame -> timeNanos[frame] > nanos) - 1);
    }

    /** The same frames, each this much later. */
    public FrameTimeline shifted(long nanos) {
        return nanos == 0
                ? this
                : new FrameTimeline(
                        numbers,
                        Arrays.stream(timeNanos).map(time -> time + nanos).toArray(),
                        newestTick,
                        epoch,
                        runner);
    }

    FrameTimeline slice(int from, int until) {
        return new FrameTimeline(
                Arrays.copyOfRange(numbers, from, until),
                Arrays.copyOfRange(timeNanos, from, until),
                Arrays.copyOfRange(newestTick, from, until),
                Arrays.copyOfRange(epoch, from, until),
                runner == null ? null : runner.slice(from, until));
    }
}
