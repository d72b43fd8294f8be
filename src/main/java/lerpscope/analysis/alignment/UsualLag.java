package lerpscope.analysis.alignment;

import java.util.Arrays;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.Interval;
import lerpscope.analysis.segments.SegmentedPath;
import lerpscope.analysis.segments.Segments;
import lerpscope.analysis.segments.TickPath;

/**
 * The lag that a correct blend would have on each sample: the median of the lags around it.
 *
 * @param overallTicks the median over the whole track; NaN for an actor that was never seen moving
 */
record UsualLag(float[] ticks, double overallTicks) {
    /** It is taken afresh after this many ticks, since buffers adapt and clocks drift. */
    private static final double BLOCK_TICKS = 16;

    static UsualLag of(TrackClock clock, SegmentedPath segmented, PathProjection projection) {
        int samples = projection.step().length;
        double[] lags = new double[samples];
        Arrays.setAll(
                lags,
                sample -> tellsLag(clock, segmented, projection, sample)
                        ? projection.lagTicks()[sample]
                        : Double.NaN);
        double overall = Statistics.median(0, samples, sample -> lags[sample]);
        double fallback = Double.isNaN(overall) ? segmented.roughLagTicks() : overall;

        float[] usual = new float[samples];
        double lag = fallback;
        Segments segments = segmented.segments();
        for (int start = 0, end = 1; start < samples; start = end++) {
            while (end < samples && !resumes(segments, end) && clock.now(end) - clock.now(start) <= BLOCK_TICKS) {
                end++;
            }
            if (Indexes.count(start, end, sample -> Double.isFinite(lags[sample])) >= Tolerances.FEWEST_SAMPLES) {
                lag = Statistics.median(start, end, sample -> lags[sample]);
            }
            Arrays.fill(usual, start, end, (float) lag);
            lag = end < samples && resumes(segments, end) ? fallback : lag;
        }
        return new UsualLag(usual, overall);
    }

    /** After a stop the picture may settle at another lag than before it. */
    private static boolean resumes(Segments segments, int sample) {
        return segments.isIn(Interval.Kind.RECOVERY, sample) && !segments.isIn(Interval.Kind.RECOVERY, sample - 1);
    }

    /** At rest, over missing ticks and in a wait for a late one, the place on the path does not tell the time. */
    private static boolean tellsLag(TrackClock clock, SegmentedPath segmented, PathProjection projection, int sample) {
        int step = projection.step()[sample];
        TickPath path = segmented.path();
        int expected = path.stepAt(clock.now(sample) - segmented.roughLagTicks(), path.pointOf(sample));
        return segmented.segments().isSteady(sample)
                && segmented.steps().isMove(path.pointOf(sample))
                && segmented.steps().isMove(step)
                && (expected == path.size() || segmented.steps().isMove(expected))
                && (!clock.isOverdue(sample) || step < path.pointOf(sample));
    }
}
