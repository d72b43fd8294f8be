package lerpscope.analysis.numeric;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/** Statistics and ranks. */
public final class Statistics {
    private Statistics() {}

    /** Of the first {@code count} values, which it reorders; NaN where there are none. */
    public static double median(double[] values, int count) {
        return count == 0 ? Double.NaN : ranked(values, count, count / 2);
    }

    /** Of the finite values of a function, from one index up to another; NaN where there are none. */
    public static double median(int from, int until, IntToDoubleFunction valueAt) {
        double[] values = new double[Math.max(0, until - from)];
        int count = 0;
        for (int index = from; index < until; index++) {
            values[count] = valueAt.applyAsDouble(index);
            count += Double.isFinite(values[count]) ? 1 : 0;
        }
        return median(values, count);
    }

    /** The value that would be at an index if the first {@code count} were sorted. It reorders them. */
    public static double ranked(double[] values, int count, int index) {
        org.apache.commons.numbers.arrays.Selection.select(values, 0, count, index);
        return values[index];
    }

    /** Pearson's correlation of two functions over some indexes; NaN where either is constant. */
    public static double correlation(int[] indexes, IntToDoubleFunction one, IntToDoubleFunction other) {
        double meanOne = Arrays.stream(indexes).mapToDouble(one).average().orElse(0);
        double meanOther = Arrays.stream(indexes).mapToDouble(other).average().orElse(0);
        double products = 0;
        double squaresOne = 0;
        double squaresOther = 0;
        for (int index : indexes) {
            double x = one.applyAsDouble(index) - meanOne;
            double y = other.applyAsDouble(index) - meanOther;
            products += x * y;
            squaresOne += x * x;
            squaresOther += y * y;
        }
        return products / Math.sqrt(squaresOne * squaresOther);
    }

    public static double square(double value) {
        return value * value;
    }

    public static double clamp(double value, double least, double most) {
        return value < least ? least : value > most ? most : value;
    }
}
