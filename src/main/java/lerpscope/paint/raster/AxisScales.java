package lerpscope.paint.raster;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Statistics;

/** Round numbers for grids and axes. */
public final class AxisScales {
    private AxisScales() {}

    /** The least of 1, 2 or 5 times a power of ten that is at least the value. */
    public static double step(double least) {
        return roundUp(least, 1, 2, 5, 10);
    }

    /** A round end for an axis, a little above the value. */
    public static double top(double least) {
        return roundUp(least, 1, 1.2, 1.6, 2, 3, 4, 5, 6, 8, 10);
    }

    private static double roundUp(double least, double... leads) {
        if (!(least > 0) || Double.isInfinite(least)) {
            return 1;
        }
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        for (double lead : leads) {
            if (lead * power >= least * (1 - 1e-9)) {
                return lead * power;
            }
        }
        return 10 * power;
    }

    /** The decimals that it takes to show a step. */
    public static int decimals(double step) {
        return (int) Math.max(0, Math.min(9, Math.ceil(-Math.log10(step) - 1e-9)));
    }

    /** The value that a fraction of the positive ones lie under, from a sample of them; 0 where there is none. */
    public static double quantile(int count, IntToDoubleFunction value, double fraction) {
        // An odd prime stride keeps the sample from falling in step with a cycle of frames.
        int stride = count < 20_000 ? 1 : count < 400_000 ? 17 : 211;
        double[] values = IntStream.iterate(0, index -> index < count, index -> index + stride)
                .mapToDouble(value)
                .filter(each -> each > 0)
                .toArray();
        return values.length == 0
                ? 0
                : Statistics.ranked(values, values.length, (int) (fraction * (values.length - 1)));
    }
}
