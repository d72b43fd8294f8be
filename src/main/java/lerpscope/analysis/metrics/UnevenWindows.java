package lerpscope.analysis.metrics;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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
        List<StrideSums> sums = IntStream.range(0, measured.size())
                .mapToObj(index -> measured.get(index).cv() > Tolerances.EVEN_STRIDE_CV && excused.test(index)
                        ? StrideSums.NONE
                        : measured.get(index))
                .toList();
        StrideSums whole = total(sums.stream());
        BitSet uneven = new BitSet();
        double worstUneven = 0;
        for (int first = 0; first < sums.size(); first++) {
            int end = Math.min(sums.size(), first + 2);
            StrideSums second = total(sums.subList(first, end).stream());
            double margin =
                    whole.cv() > Tolerances.STRIDE_CV_LIMIT ? 0 : STANDARD_ERRORS / Math.sqrt(2.0 * second.count());
            if (second.count() >= Tolerances.FEWEST_SAMPLES
                    && second.cv() > Tolerances.STRIDE_CV_LIMIT * (1 + margin)
                    && certain.test(second)) {
                IntStream.range(first, end)
                        .filter(index -> sums.get(index).lapses() > 0)
                        .forEach(uneven::set);
                worstUneven = Math.max(worstUneven, second.cv());
            }
        }
        if (uneven.isEmpty()) {
            // Lapses too far apart to be a fault are the actor's own bounces and dashes, and count for nothing.
            StrideSums even = whole.cv() <= Tolerances.STRIDE_CV_LIMIT
                    ? whole
                    : total(sums.stream().filter(each -> each.cv() <= Tolerances.STRIDE_CV_LIMIT));
            boolean tells = even.count() >= Tolerances.FEWEST_SAMPLES && even.cv() <= Tolerances.STRIDE_CV_LIMIT;
            return new UnevenWindows(uneven, tells ? even.cv() : Double.NaN);
        }
        double wholeCv = total(measured.stream()).cv();
        if (wholeCv > Tolerances.STRIDE_CV_LIMIT) {
            return new UnevenWindows(uneven, wholeCv);
        }
        double cv = total(stretchesAround(sums, uneven).stream().mapToObj(sums::get))
                .cv();
        return new UnevenWindows(uneven, cv > Tolerances.STRIDE_CV_LIMIT ? cv : worstUneven);
    }

    private static StrideSums total(Stream<StrideSums> sums) {
        return sums.reduce(StrideSums.NONE, StrideSums::plus);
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
