package lerpscope.analysis.numeric;

import java.util.function.IntFunction;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Vec;

/**
 * A jolt is a frame that moves further than both its neighbours, or less far. A start, a stop, a turn and a steady
 * acceleration make none, while jitter makes one or two each time it strikes.
 */
public final class Jolts {
    private Jolts() {}

    /**
     * The distance by which a sample's movement stands out, by frame or by second, whichever is less.
     *
     * @param position known for the two samples before this one and for the one after
     * @param firstFrame the frame of sample 0
     */
    public static double sizeOn(IntFunction<Vec> position, int sample, FrameTimeline timeline, int firstFrame) {
        return on(position, sample, timeline, firstFrame).length();
    }

    /** As {@link #sizeOn}, with its direction. */
    public static Vec on(IntFunction<Vec> position, int sample, FrameTimeline timeline, int firstFrame) {
        Vec last = position.apply(sample - 1);
        Vec now = position.apply(sample);
        Vec before = last.minus(position.apply(sample - 2));
        Vec own = now.minus(last);
        Vec after = position.apply(sample + 1).minus(now);
        Vec byFrame = beyond(before, own, after);
        int frame = firstFrame + sample;
        double length = timeline.lengthNanos(frame);
        double lengthBefore = timeline.lengthNanos(frame - 1);
        double lengthAfter = timeline.lengthNanos(frame + 1);
        if (byFrame.samePlace(Vec.ZERO) || lengthBefore == 0 || lengthAfter == 0) {
            return byFrame;
        }
        Vec bySecond = beyond(before.times(length / lengthBefore), own, after.times(length / lengthAfter));
        return bySecond.dot(bySecond) < byFrame.dot(byFrame) ? bySecond : byFrame;
    }

    private static Vec beyond(Vec before, Vec own, Vec after) {
        return new Vec(
                beyond(before.x(), own.x(), after.x()),
                beyond(before.y(), own.y(), after.y()),
                beyond(before.z(), own.z(), after.z()));
    }

    /** Going to and fro by one pixel changes the movement by two, and is a jolt of one. */
    private static double beyond(double before, double own, double after) {
        double largest = Math.max(Math.abs(own), Math.max(Math.abs(before), Math.abs(after)));
        double excess = own - Statistics.clamp(own, Math.min(before, after), Math.max(before, after));
        return Statistics.clamp(excess, -largest, largest);
    }
}
