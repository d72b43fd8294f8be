package lerpscope.measure;

import java.util.ArrayList;
import java.util.List;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;

/**
 * One freeze of an actor, and what its release cost.
 *
 * @param jumpUnits the longest stride between release and even motion; 0 if that is even at once
 * @param settleSeconds from release until strides are even again; infinite if they are not by the end of the recovery
 */
public record Freeze(int firstFrame, int frames, double jumpUnits, double settleSeconds) {
    /** Strides are watched for this many recoveries, to tell a slow recovery from none. */
    private static final double WATCHED_RECOVERIES = 2;

    /** The freezes that end before the actor's last frame. */
    public static List<Freeze> all(Analysis analysis, FrameTimeline timeline) {
        Track track = analysis.track();
        List<Freeze> freezes = new ArrayList<>();
        int start = track.frozen().nextSetBit(0);
        while (start >= 0 && track.frozen().nextClearBit(start) < track.samples()) {
            int release = track.frozen().nextClearBit(start);
            freezes.add(measure(analysis, timeline, start, release));
            start = track.frozen().nextSetBit(release);
        }
        return freezes;
    }

    private static Freeze measure(Analysis analysis, FrameTimeline timeline, int start, int release) {
        Track track = analysis.track();
        int firstFrame = track.actor().firstFrame();
        double releaseSeconds = timeline.seconds(firstFrame + release - 1);
        double settleSeconds = 0;
        boolean evenAtOnce = Math.abs(analysis.strideRatio(release) - 1) <= Figures.STRIDE_CV_LIMIT;
        double jump = evenAtOnce ? 0 : track.stride(release);
        for (int sample = release; sample < track.samples() && !track.frozen().get(sample); sample++) {
            double since = timeline.seconds(firstFrame + sample) - releaseSeconds;
            if (since > WATCHED_RECOVERIES * Analysis.RECOVERY_SECONDS) {
                break;
            }
            if (Math.abs(analysis.strideRatio(sample) - 1) > Figures.STRIDE_CV_LIMIT) {
                settleSeconds = since > Analysis.RECOVERY_SECONDS ? Double.POSITIVE_INFINITY : since;
                jump = Math.max(jump, track.stride(sample));
            }
        }
        return new Freeze(firstFrame + start, release - start, jump, settleSeconds);
    }
}
