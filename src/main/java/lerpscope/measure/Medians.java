package lerpscope.measure;

import org.apache.commons.numbers.arrays.Selection;

/** The middle of a set of numbers. */
public final class Medians {
    private Medians() {}

    /** Of the first {@code count} values, which it reorders; NaN where there are none. */
    public static double of(double[] values, int count) {
        return count == 0 ? Double.NaN : ranked(values, count, count / 2);
    }

    /** The value that would be at an index if the first {@code count} were sorted. It reorders them. */
    public static double ranked(double[] values, int count, int index) {
        Selection.select(values, 0, count, index);
        return values[index];
    }
}
