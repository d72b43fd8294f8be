package lerpscope.analysis.alignment;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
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
        int[] telling = segmented
                .path()
                .samplesWhere(segmented.steps()::isMove, sample -> tellsLag(clock, segmented, projection, sample));
        IntToDoubleFunction toldLag = index -> projection.lagTicks()[telling[index]];
        double overall = Statistics.median(0, telling.length, toldLag);
        double fallback = Double.isNaN(overall) ? segmented.roughLagTicks() : overall;
        float[] usual = new float[samples];
        double lag = fallback;
        Segments segments = segmented.segments();
        for (int start = 0, end; start < samples; start = end) {
            end = endOfBlock(clock, segments, start, samples);
            int first = Indexes.insertionPoint(telling, start);
            int until = Indexes.insertionPoint(telling, end);
            if (until - first >= Tolerances.FEWEST_SAMPLES) {
                lag = Statistics.median(first, until, toldLag);
            }
            Arrays.fill(usual, start, end, (float) lag);
            lag = end < samples && resumes(segments, end) ? fallback : lag;
        }
        return new UsualLag(usual, overall);
    }

    private static int endOfBlock(TrackClock clock, Segments segments, int start, int samples) {
        int end = start + 1;
        while (end < samples && !resumes(segments, end) && clock.now(end) - clock.now(start) <= BLOCK_TICKS) {
            end++;
        }
        return end;
    }

    /** After a stop the picture may settle at another lag than before it. */
    private static boolean resumes(Segments segments, int sample) {
        return segments.isIn(Interval.Kind.RECOVERY, sample) && !segments.isIn(Interval.Kind.RECOVERY, sample - 1);
    }

    /** At rest, over missing ticks and in a wait for a late one, the place on the path does not tell the time. */
    private static boolean tellsLag(TrackClock clock, SegmentedPath segmented, PathProjection projection, int sample) {
        int step = projection.step()[sample];
        TickPath path = segmented.path();
        int newest = path.pointOf(sample);
        if (!segmented.steps().isMove(step) || !segmented.segments().isSteady(sample)) {
            return false;
        }
        int expected = path.stepAt(clock.now(sample) - segmented.roughLagTicks(), newest);
        return (expected == path.size() || segmented.steps().isMove(expected))
                && (!clock.isOverdue(sample) || step < newest);
    }
}
