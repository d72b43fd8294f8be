package lerpscope.analysis.metrics;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import lerpscope.analysis.numeric.Tolerances;

/**
 * The windows of a track whose strides are over the limit, by one standard.
 *
 * @param windows by their index
 * @param cv over all strides, unless that would average a brief fault away: then over the fault's own stretches.
 * NaN where there are too few.
 */
record UnevenWindows(BitSet windows, double cv) {
    /**
     * The CV of one second is an estimate. In a track that is within the limit as a whole, a second must pass the limit
     * by this many standard errors, or some second of any long file would by chance.
     */
    private static final double STANDARD_ERRORS = 3;

    /**
     * @param certain whether a second that is over the limit has lapses enough to be no chance
     * @param excused whether a window is healthy although its CV is over the limit
     */
    static UnevenWindows of(List<StrideSums> measured, Predicate<StrideSums> certain, IntPredicate excused) {
        List<StrideSums> sums = new ArrayList<>(measured);
        for (int index = 0; index < sums.size(); index++) {
            if (sums.get(index).cv() > Tolerances.EVEN_STRIDE_CV && excused.test(index)) {
                sums.set(index, StrideSums.NONE);
            }
        }
        StrideSums whole = total(sums, index -> true);
        BitSet uneven = new BitSet();
        double worstUneven = 0;
        for (int first = 0; first < sums.size(); first++) {
            int end = Math.min(sums.size(), first + 2);
            StrideSums second = first + 1 < end ? sums.get(first).plus(sums.get(first + 1)) : sums.get(first);
            double margin =
                    whole.cv() > Tolerances.STRIDE_CV_LIMIT ? 0 : STANDARD_ERRORS / Math.sqrt(2.0 * second.count());
            if (second.count() >= Tolerances.FEWEST_SAMPLES
                    && second.cv() > Tolerances.STRIDE_CV_LIMIT * (1 + margin)
                    && certain.test(second)) {
                for (int index = first; index < end; index++) {
                    uneven.set(index, sums.get(index).lapses() > 0);
                }
                worstUneven = Math.max(worstUneven, second.cv());
            }
        }
        if (uneven.isEmpty()) {
            // Lapses too far apart to be a fault are the actor's own bounces and dashes, and count for nothing.
            StrideSums even = whole.cv() <= Tolerances.STRIDE_CV_LIMIT
                    ? whole
                    : total(sums, index -> sums.get(index).cv() <= Tolerances.STRIDE_CV_LIMIT);
            boolean tells = even.count() >= Tolerances.FEWEST_SAMPLES && even.cv() <= Tolerances.STRIDE_CV_LIMIT;
            return new UnevenWindows(uneven, tells ? even.cv() : Double.NaN);
        }
        double wholeCv = total(measured, index -> true).cv();
        if (wholeCv > Tolerances.STRIDE_CV_LIMIT) {
            return new UnevenWindows(uneven, wholeCv);
        }
        double cv = total(sums, stretchesAround(sums, uneven)::get).cv();
        return new UnevenWindows(uneven, cv > Tolerances.STRIDE_CV_LIMIT ? cv : worstUneven);
    }

    private static StrideSums total(List<StrideSums> sums, IntPredicate counts) {
        StrideSums total = StrideSums.NONE;
        for (int index = 0; index < sums.size(); index++) {
            total = counts.test(index) ? total.plus(sums.get(index)) : total;
        }
        return total;
    }

    /** A fault goes on, through rests too, until a window is plainly even. */
    private static BitSet stretchesAround(List<StrideSums> sums, BitSet uneven) {
        BitSet stretches = new BitSet();
        for (int from = 0, until = 0; from < sums.size(); from = until + 1) {
            until = from;
            while (until < sums.size()
                    && (uneven.get(until) || !(sums.get(until).cv() <= Tolerances.EVEN_STRIDE_CV))) {
                until++;
            }
            stretches.set(from, until, !uneven.get(from, until).isEmpty());
        }
        return stretches;
    }
}
