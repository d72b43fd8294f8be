package lerpscope.diagnosis.causes;

import java.util.function.IntFunction;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Tells whether one thing repeats another's movement of the frame before, and whether that shakes. */
final class LateFollower {
    /** Held against the frame before, a follower must leave under this fraction of the error that the same frame leaves. */
    private static final double LEFT_FRACTION = 0.25;

    /** The gap between the two must open and close this often. A start or a stop changes it once. */
    private static final int FEWEST_REVERSALS = 4;

    private LateFollower() {}

    /**
     * Changes of movement are compared, so that an offset which turns with the target does no harm.
     *
     * @param follower its movement on each frame
     * @param target likewise; both are known from two frames before the first
     */
    static boolean follows(IntFunction<Vec> follower, IntFunction<Vec> target, int fromFrame, int untilFrame) {
        double sameFrame = 0;
        double frameBefore = 0;
        double apartNow = 0;
        double apartBefore = 0;
        double squaredGaps = 0;
        double squaredStrides = 0;
        int reversals = 0;
        Vec lastGap = Vec.ZERO;
        for (int frame = fromFrame; frame < untilFrame; frame++) {
            Vec own = follower.apply(frame);
            Vec change = own.minus(follower.apply(frame - 1));
            Vec gap = target.apply(frame).minus(target.apply(frame - 1));
            sameFrame += change.distanceTo(gap);
            frameBefore += change.distanceTo(target.apply(frame - 1).minus(target.apply(frame - 2)));
            apartNow += own.distanceTo(target.apply(frame));
            apartBefore += own.distanceTo(target.apply(frame - 1));
            if (gap.dot(lastGap) < 0) {
                reversals++;
            }
            // A start or a stop counts for no more than an ordinary frame can.
            squaredGaps += Math.min(
                    gap.dot(gap),
                    gap.dot(lastGap) < 0
                            ? Double.MAX_VALUE
                            : Statistics.square(Tolerances.STRIDE_CV_LIMIT) * own.dot(own));
            squaredStrides += own.dot(own);
            lastGap = gap.length() > Tolerances.EVEN_STRIDE_CV * own.length() ? gap : lastGap;
        }
        return frameBefore < LEFT_FRACTION * sameFrame
                && apartBefore < Math.min(apartNow, Math.sqrt(squaredStrides * (untilFrame - fromFrame)) / 2)
                && reversals >= FEWEST_REVERSALS
                && squaredGaps > Statistics.square(Tolerances.EVEN_STRIDE_CV) * squaredStrides;
    }

    static IntFunction<Vec> movementOf(Track track) {
        return frame -> track.movement(frame - track.actor().firstFrame());
    }
}
