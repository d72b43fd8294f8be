package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Tells whether one thing repeats another's movement of the frame before, and how often that makes it shake. */
final class LateFollower {
    /** Held against the frame before, a follower must leave under this fraction of the error that the same frame leaves. */
    private static final double LEFT_FRACTION = 0.25;

    /** One dropped frame is one shake, and three shakes are proof. */
    private static final double SUPPORT_A_SHAKE = Evidence.PROOF / 2.9;

    private LateFollower() {}

    /**
     * The support for it; 0 where it does not follow late, or that does not show.
     *
     * @param follower its movement on each frame
     * @param target likewise; both are known from two frames before the first
     */
    static double support(IntFunction<Vec> follower, IntFunction<Vec> target, int fromFrame, int untilFrame) {
        int[] frames = IntStream.range(fromFrame, untilFrame).toArray();
        double travelled = sum(frames, frame -> follower.apply(frame).length());
        // Changes of movement are compared, so that an offset which turns with the target does no harm.
        boolean repeatsChanges = sum(frames, frame -> change(follower, frame).distanceTo(change(target, frame - 1)))
                < LEFT_FRACTION * sum(frames, frame -> change(follower, frame).distanceTo(change(target, frame)));
        if (!repeatsChanges
                || sum(frames, frame -> follower.apply(frame).distanceTo(target.apply(frame - 1))) > travelled / 2) {
            return 0;
        }
        // The gap between the two opens and closes at once. A start or a stop only changes it.
        IntPredicate shakes = frame -> change(target, frame).dot(change(target, frame - 1)) < 0
                && Math.min(
                                change(target, frame).length(),
                                change(target, frame - 1).length())
                        > Tolerances.STRIDE_CV_LIMIT * follower.apply(frame).length();
        return SUPPORT_A_SHAKE * Arrays.stream(frames).filter(shakes).count();
    }

    static IntFunction<Vec> movementOf(Track track) {
        return frame -> track.movement(frame - track.actor().firstFrame());
    }

    private static Vec change(IntFunction<Vec> movement, int frame) {
        return movement.apply(frame).minus(movement.apply(frame - 1));
    }

    private static double sum(int[] frames, IntToDoubleFunction value) {
        return Arrays.stream(frames).mapToDouble(value).sum();
    }
}
