package lerpscope.measure;

import org.apache.commons.numbers.arrays.Selection;

/** The middle of a set of numbers. */
public final class Medians {
    private Medians() {}

    /** Of the first {@code count} values, which it reorders; NaN where there are none. */
    public static double of(double[] values, int count) {
        if (count == 0) {
            return Double.NaN;
        }
        Selection.select(values, 0, count, count / 2);
        return values[count / 2];
    }
}
