package lerpscope.analysis.numeric;

import java.util.Arrays;
import java.util.function.IntFunction;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * A jolt is a frame that moves further than both its neighbours, or less far. A start, a stop, a turn and a steady
 * acceleration make none, while jitter makes one or two each time it strikes.
 */
public final class Jolts {
    /** The frame before a bounce, or in the middle of a swing, is the fastest by a little. This many a second are no jitter. */
    private static final double PEAKS_A_SECOND = 4;

    /** As a fraction of the longest stride. */
    private static final double LARGEST_PEAK = 0.25;

    private Jolts() {}

    /** Whether some of a track's samples, in rising order, have no more jolts than smooth motion does. */
    public static boolean areFew(Track track, int[] among, FrameTimeline timeline, double tolerance) {
        int[] samples = Arrays.stream(among)
                .filter(sample -> sample > 1 && sample + 1 < track.samples())
                .toArray();
        double longest = Arrays.stream(samples).mapToDouble(track::stride).max().orElse(0);
        double allowed = Math.max(2, PEAKS_A_SECOND * samples.length / timeline.fps());
        int peaks = 0;
        for (int sample : samples) {
            double size =
                    sizeOn(track.drawn()::get, sample, timeline, track.actor().firstFrame()) - tolerance;
            peaks += size > Tolerances.SMALLEST_RIPPLE * longest ? 1 : 0;
            if (peaks > allowed || size > LARGEST_PEAK * longest) {
                return false;
            }
        }
        return true;
    }

    /**
     * The distance by which a sample's movement stands out, by frame or by second, whichever is less.
     *
     * @param position known for the two samples before this one and for the one after
     * @param firstFrame the frame of sample 0
     */
    public static double sizeOn(IntFunction<Vec> position, int sample, FrameTimeline timeline, int firstFrame) {
        Vec last = position.apply(sample - 1);
        Vec now = position.apply(sample);
        return between(
                        last.minus(position.apply(sample - 2)),
                        now.minus(last),
                        position.apply(sample + 1).minus(now),
                        timeline,
                        firstFrame + sample)
                .length();
    }

    /** The jolt of a frame, with its direction, given its own movement and those of its neighbours. */
    public static Vec between(Vec before, Vec own, Vec after, FrameTimeline timeline, int frame) {
        Vec byFrame = beyond(before, own, after);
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
        if ((own - before) * (own - after) <= 0) {
            return 0;
        }
        double largest = Math.max(Math.abs(own), Math.max(Math.abs(before), Math.abs(after)));
        double excess = own - (own > before ? Math.max(before, after) : Math.min(before, after));
        return Statistics.clamp(excess, -largest, largest);
    }
}
