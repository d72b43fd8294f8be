package lerpscope.replay;

import java.util.Arrays;
import java.util.function.IntFunction;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;

/** Works on paths an axis at a time, since a camera may do something else on each. */
final class Axes {
    static final int COUNT = 3;

    private Axes() {}

    static Points points(int size, IntFunction<Vec> pointAt) {
        Points points = new Points(size);
        for (int index = 0; index < size; index++) {
            points.add(pointAt.apply(index));
        }
        return points;
    }

    static double[] along(Points points, int axis) {
        double[] values = new double[points.size()];
        Arrays.setAll(values, index -> points.get(index).along(axis));
        return values;
    }

    /** The middle one of three, on each axis. */
    static Vec median(Vec one, Vec other, Vec third) {
        return new Vec(
                median(one.x(), other.x(), third.x()),
                median(one.y(), other.y(), third.y()),
                median(one.z(), other.z(), third.z()));
    }

    private static double median(double one, double other, double third) {
        return Math.max(Math.min(one, other), Math.min(Math.max(one, other), third));
    }

    static Points joined(IntFunction<double[]> valuesAlong) {
        double[] x = valuesAlong.apply(0);
        double[] y = valuesAlong.apply(1);
        double[] z = valuesAlong.apply(2);
        return points(x.length, index -> new Vec(x[index], y[index], z[index]));
    }
}
