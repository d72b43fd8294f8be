package lerpscope.diagnosis.fit;

import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.segments.TickPath;
import lerpscope.recording.Vec;

/** The fit of a correct blend, at whichever lag suits a window best. A bug is named only if it does much better. */
public final class CorrectBlend {
    private CorrectBlend() {}

    public static ModelFit fit(SampleWindow window) {
        PathAlignment alignment = window.alignment();
        double alongPath = window.median(sample -> alignment.lagTicks(sample.sample()));
        double alongNewestStep = 1 - window.median(sample -> sample.alpha() - sample.sinceTick());
        ModelFit best = null;
        for (double lag :
                new double[] {alongPath, alongNewestStep, refined(window, alongPath), alignment.overallLagTicks()}) {
            if (Double.isFinite(lag)) {
                ModelFit fit = ModelFit.of(window, sample -> position(alignment, sample, lag), 1);
                best = best == null || fit.loss() < best.loss() ? fit : best;
            }
        }
        return best == null ? new ModelFit(0, 0) : best;
    }

    /** Rounded positions put a median off by a part of their unit, which one step of least squares takes out. */
    private static double refined(SampleWindow window, double lag) {
        double along = 0;
        double squares = 0;
        for (int index = 0; index < window.samples().size() && Double.isFinite(lag); index++) {
            FrameSample sample = window.samples().get(index);
            Vec velocity = sample.newest().minus(sample.previous());
            along += sample.drawn()
                    .minus(position(window.alignment(), sample, lag))
                    .dot(velocity);
            squares += velocity.dot(velocity);
        }
        return lag - along / squares;
    }

    /** Where a correct blend is unknown, what was drawn gets the benefit of the doubt. */
    private static Vec position(PathAlignment alignment, FrameSample sample, double lag) {
        TickPath path = alignment.path();
        double tick = alignment.clock().now(sample.sample()) - lag;
        int newest = path.pointOf(sample.sample());
        int step = path.stepAt(tick, newest);
        boolean known = step == newest
                || (step > 0 && step < path.size() && alignment.steps().isStraight(step));
        return known ? path.positionAt(tick, step) : sample.drawn();
    }
}
