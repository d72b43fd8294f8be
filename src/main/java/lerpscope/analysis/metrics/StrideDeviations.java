package lerpscope.analysis.metrics;

import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;

/**
 * How far the strides of one window are from the strides around them.
 *
 * @param error for each sample of the window, as a fraction of its mean stride
 * @param belowNoiseFloor whether rounding could hide a CV at the limit
 */
record StrideDeviations(StrideSums sums, float[] error, boolean belowNoiseFloor) {
    /** A repeated or a doubled step is off by a whole stride, and the peak of a bounce by less than this many. */
    private static final double LEAP_STRIDES = 0.75;

    /** No stride of an even window is off by more than this many. */
    static final double LARGEST_EVEN_ERROR = LEAP_STRIDES / 2;

    /** Of a window in which no stride is judged. */
    static final StrideDeviations NONE = new StrideDeviations(StrideSums.NONE, new float[0], false);

    boolean isEven() {
        return !(sums.cv() > Tolerances.EVEN_STRIDE_CV) && !belowNoiseFloor && largestError() <= LARGEST_EVEN_ERROR;
    }

    boolean leaps() {
        return sums.lapses() > 0 && largestError() > LEAP_STRIDES;
    }

    StrideDeviations orMoreEven(StrideDeviations other) {
        boolean better = other.lapsesAgain() != lapsesAgain() ? lapsesAgain() : other.usualError() < usualError();
        return other.sums.count() > 0 && better ? other : this;
    }

    private boolean lapsesAgain() {
        return sums.lapses() > 1;
    }

    /** Each error is capped, so that one leap does not decide between two ways to be even. */
    private double usualError() {
        return Indexes.sum(0, error.length, index -> Math.min(error[index], 2 * Tolerances.STRIDE_CV_LIMIT))
                / sums.count();
    }

    private double largestError() {
        return Indexes.largest(0, error.length, index -> error[index]);
    }
}
