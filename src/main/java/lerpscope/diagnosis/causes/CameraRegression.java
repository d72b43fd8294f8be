package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.function.IntFunction;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * Tells whether a camera, damped or not, follows an actor's tick position. Each of its strides is fitted by least
 * squares as a part of its last stride, which is its damping, plus parts of the actor's drawn stride and of the amount
 * by which the tick position jumps beyond that. Following the tick position gives the last two the same weight.
 */
final class CameraRegression {
    /** Keeps the fit solvable where two terms move alike, as at a steady speed. */
    private static final double RIDGE = 1e-9;

    /** The fit must explain this much of the camera's motion. A dead zone or a look-ahead costs the rest. */
    private static final double WELL_EXPLAINED = 0.8;

    private CameraRegression() {}

    static boolean followsTickPosition(PathAlignment alignment, IntFunction<Vec> cameraStride, int[] samples) {
        Track track = alignment.track();
        TrackClock clock = alignment.clock();
        // The products of the three terms with each other, and in the last row with the camera's stride.
        Vec[] products = {Vec.ZERO, Vec.ZERO, Vec.ZERO, Vec.ZERO};
        double squares = 0;
        for (int axis = 0; axis < 3; axis++) {
            int along = axis;
            if (Arrays.stream(samples)
                    .allMatch(sample -> cameraStride.apply(sample).along(along) == 0)) {
                continue;
            }
            for (int sample : samples) {
                double pace = clock.frameLengthTicks(sample) / clock.frameLengthTicks(sample - 1);
                if (pace > 0 && Double.isFinite(pace)) {
                    double stride = cameraStride.apply(sample).along(axis);
                    double drawn = track.movement(sample).along(axis);
                    double simulated = track.actor()
                            .simulated(sample)
                            .minus(track.actor().simulated(sample - 1))
                            .along(axis);
                    Vec terms = new Vec(cameraStride.apply(sample - 1).along(axis) * pace, drawn, simulated - drawn);
                    for (int row = 0; row < products.length; row++) {
                        products[row] = products[row].plus(terms.times(row < 3 ? terms.along(row) : stride));
                    }
                    squares += stride * stride;
                }
            }
        }
        Vec weights = solve(products);
        double ripple = weights.z() * Math.sqrt(products[2].z() / squares);
        return weights.dot(products[3]) > WELL_EXPLAINED * squares
                && ripple > Tolerances.STRIDE_CV_LIMIT
                && Math.abs(weights.y() - weights.z()) < weights.z() / 2;
    }

    /** By Cramer's rule. */
    private static Vec solve(Vec[] products) {
        double ridge = RIDGE * (products[0].x() + products[1].y() + products[2].z());
        Vec first = products[0].plus(new Vec(ridge, 0, 0));
        Vec second = products[1].plus(new Vec(0, ridge, 0));
        Vec third = products[2].plus(new Vec(0, 0, ridge));
        Vec wanted = products[3];
        return new Vec(volume(wanted, second, third), volume(first, wanted, third), volume(first, second, wanted))
                .times(1 / volume(first, second, third));
    }

    private static double volume(Vec a, Vec b, Vec c) {
        return a.dot(
                new Vec(b.y() * c.z() - b.z() * c.y(), b.z() * c.x() - b.x() * c.z(), b.x() * c.y() - b.y() * c.x()));
    }
}
