package lerpscope.analysis.metrics;

import lerpscope.analysis.numeric.Tolerances;

/**
 * Sums over the ratios of some strides to what they should have been.
 *
 * @param noiseVariance the sum of the variances that rounding alone gives those ratios
 * @param lapses how many separate times the strides left what they should have been
 */
record StrideSums(int count, double sum, double squares, double noiseVariance, int lapses) {
    static final StrideSums NONE = new StrideSums(0, 0, 0, 0, 0);

    /** Rounding errors that fall in step with the frames can reach this many times their usual variance. */
    private static final double WORST_NOISE_RATIO = 3;

    /** A picture that covers this many times the simulation's ground is going over it again. */
    private static final double TO_AND_FRO_RATIO = 2;

    /** Adds up strides, or the sums of some, without making an object for each. */
    static final class Builder {
        private int count;
        private double sum;
        private double squares;
        private double noiseVariance;
        private int lapses;

        void add(double ratio, double variance, boolean isLapse) {
            count++;
            sum += ratio;
            squares += ratio * ratio;
            noiseVariance += variance;
            lapses += isLapse ? 1 : 0;
        }

        void add(StrideSums more) {
            count += more.count;
            sum += more.sum;
            squares += more.squares;
            noiseVariance += more.noiseVariance;
            lapses += more.lapses;
        }

        StrideSums build() {
            return count == 0 ? NONE : new StrideSums(count, sum, squares, noiseVariance, lapses);
        }
    }

    StrideSums plus(StrideSums other) {
        return new StrideSums(
                count + other.count,
                sum + other.sum,
                squares + other.squares,
                noiseVariance + other.noiseVariance,
                lapses + other.lapses);
    }

    double mean() {
        return sum / count;
    }

    /** With the share of rounding taken out; NaN where there are no strides, and 0 where all are of no length. */
    double cv() {
        double cv = count > 0 && sum == 0 ? 0 : Math.sqrt(Math.max(0, variance() - noiseVariance / count)) / mean();
        return goesToAndFro() && cv <= Tolerances.STRIDE_CV_LIMIT ? mean() - 1 : cv;
    }

    /** Whether the strides vary by more than rounding could make them. */
    boolean standsOutFromNoise() {
        return variance() > WORST_NOISE_RATIO * noiseVariance / count || goesToAndFro();
    }

    /** Strides can be all alike and all far too long, and their excess then stands in for the CV. */
    private boolean goesToAndFro() {
        return mean() > TO_AND_FRO_RATIO + Math.sqrt(WORST_NOISE_RATIO * noiseVariance / count);
    }

    private double variance() {
        return squares / count - mean() * mean();
    }
}
