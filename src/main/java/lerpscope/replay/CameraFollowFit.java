package lerpscope.replay;

import java.util.Arrays;
import lerpscope.analysis.numeric.Statistics;

/**
 * How much of its target's changes of speed a camera copies on one axis: 1 where it is locked to it, little where it
 * is damped, and 0 where it rests against the level's edge. That much of a fault in the target is in the camera too.
 */
final class CameraFollowFit {
    /** How far around a frame the camera's behaviour is taken to be the same. */
    private static final double REACH_SECONDS = 0.15;

    /** Where the target's speed changes by much less than usual, rounding is all that is left to fit. */
    private static final double USUAL_WEIGHT = 0.1;

    private final double[] seconds;
    private final double[] ofCamera;
    private final double[] ofTarget;
    private final double usualWeight;

    /** Over the whole recording. */
    final double fraction;

    /** The camera is taken to read its target so many frames late. */
    CameraFollowFit(double[] camera, double[] followed, int lateFrames, FollowedPath target, double[] seconds) {
        this.seconds = seconds;
        ofCamera = new double[seconds.length];
        ofTarget = new double[seconds.length];
        double products = 0;
        double squares = 0;
        for (int frame = 2 + lateFrames; frame < seconds.length; frame++) {
            if (!target.aroundCuts().get(frame)
                    && !target.aroundCuts().get(frame - 2)
                    && !target.aroundCuts().get(frame - 1)) {
                ofCamera[frame] = changeOfSpeed(camera, frame, frame);
                ofTarget[frame] = changeOfSpeed(followed, frame - lateFrames, frame);
                products += ofCamera[frame] * ofTarget[frame];
                squares += ofTarget[frame] * ofTarget[frame];
            }
        }
        fraction = squares > 0 ? Statistics.clamp(products / squares, 0, 1) : 0;
        usualWeight = USUAL_WEIGHT * squares / seconds.length;
    }

    private double changeOfSpeed(double[] values, int index, int frame) {
        double length = seconds[frame] - seconds[frame - 1];
        double lengthBefore = seconds[frame - 1] - seconds[frame - 2];
        double weight = length + lengthBefore > 0 ? lengthBefore / (length + lengthBefore) : 0.5;
        return (values[index] - values[index - 1]) * weight - (values[index - 1] - values[index - 2]) * (1 - weight);
    }

    /** The camera's changes of speed that the target does not account for. */
    double unexplained() {
        double sum = 0;
        for (int frame = 0; frame < seconds.length; frame++) {
            sum += Math.abs(ofCamera[frame] - fraction * ofTarget[frame]);
        }
        return sum;
    }

    /** The fraction around each frame. */
    double[] fractions() {
        double[] products = around(ofCamera);
        double[] squares = around(ofTarget);
        double[] fractions = new double[seconds.length];
        if (usualWeight > 0) {
            Arrays.setAll(
                    fractions,
                    frame -> Statistics.clamp(
                            (products[frame] + usualWeight * fraction) / (squares[frame] + usualWeight), 0, 1));
        }
        return fractions;
    }

    /** Products with the target's, summed with weights that fade both ways, so that a fraction never changes at once. */
    private double[] around(double[] factors) {
        double[] sums = new double[seconds.length];
        for (int frame = 1; frame < sums.length; frame++) {
            sums[frame] = sums[frame - 1] * fade(frame) + factors[frame] * ofTarget[frame];
        }
        double later = 0;
        for (int frame = sums.length - 1; frame > 0; frame--) {
            later = (later + factors[frame] * ofTarget[frame]) * fade(frame);
            sums[frame - 1] += later;
        }
        return sums;
    }

    private double fade(int frame) {
        return Math.exp((seconds[frame - 1] - seconds[frame]) / REACH_SECONDS);
    }
}
