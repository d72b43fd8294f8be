package lerpscope.analysis;

import java.util.List;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.metrics.StrideMetrics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.Interval;
import lerpscope.recording.Track;

/**
 * One freeze of an actor, and what its release cost.
 *
 * @param jumpUnits the longest stride between release and even motion; 0 if that is even at once
 * @param fastest the longest of those strides over the one that a correct blend draws; 1 if none is longer
 * @param settleSeconds from release until strides are even again; infinite if they are not by the end of the recovery
 */
public record FreezeCost(int firstFrame, int frames, double jumpUnits, double fastest, double settleSeconds) {
    /** Strides are watched for this many recoveries, to tell a slow recovery from none. */
    private static final double WATCHED_RECOVERIES = 2;

    /** The freezes that end before the actor's last frame. */
    public static List<FreezeCost> all(TrackAnalysis analysis) {
        return analysis.segments().intervals(Interval.Kind.FREEZE).stream()
                .filter(freeze -> freeze.until() < analysis.track().samples())
                .map(freeze -> of(analysis, freeze))
                .toList();
    }

    private static FreezeCost of(TrackAnalysis analysis, Interval freeze) {
        Track track = analysis.track();
        StrideMetrics strides = analysis.metrics().strides();
        int release = freeze.until();
        double settleSeconds = 0;
        double fastest = 1;
        boolean evenAtOnce = Math.abs(strides.ratio(release) - 1) <= Tolerances.STRIDE_CV_LIMIT;
        double jump = evenAtOnce || holdsTeleport(analysis, freeze) ? 0 : track.stride(release);
        for (int sample = release;
                sample < track.samples() && !analysis.segments().isFrozen(sample);
                sample++) {
            double since = analysis.seconds(sample) - analysis.seconds(release - 1);
            if (since > WATCHED_RECOVERIES * Tolerances.RECOVERY_SECONDS) {
                break;
            }
            if (Math.abs(strides.ratio(sample) - 1) > Tolerances.STRIDE_CV_LIMIT) {
                settleSeconds = since > Tolerances.RECOVERY_SECONDS ? Double.POSITIVE_INFINITY : since;
                jump = Math.max(jump, track.stride(sample));
                fastest = Math.max(fastest, strides.ratio(sample));
            }
        }
        return new FreezeCost(analysis.frameOf(freeze.from()), release - freeze.from(), jump, fastest, settleSeconds);
    }

    /** A teleport would be drawn at once without the freeze too, so it is no cost of it. */
    private static boolean holdsTeleport(TrackAnalysis analysis, Interval freeze) {
        PathAlignment alignment = analysis.alignment();
        return alignment != null
                && alignment
                        .steps()
                        .hasJump(alignment.path().pointOf(freeze.from()), alignment.drawnStep(freeze.until()));
    }
}
