package lerpscope.measure;

import java.util.BitSet;
import lerpscope.recording.Track;

/** Samples on which an actor moved although the simulation had it at rest, or was paused. */
final class Standing {
    /** Lags are fitted, so the end of the last step is known only about this well, in ticks. */
    private static final double SLACK = 0.02;

    final BitSet jitter = new BitSet();
    int samplesAtRest;

    Standing(Placement placement, double limit) {
        Track track = placement.track;
        TickPath path = placement.path;
        double allowed = Math.max(limit, placement.tolerance);
        int arrivalPoint = 0;
        int tickFirstSeen = 0;
        for (int sample = 1; sample < track.samples(); sample++) {
            int newest = path.pointOf(sample);
            boolean tickAdvanced = newest != path.pointOf(sample - 1);
            if (tickAdvanced) {
                tickFirstSeen = sample;
                arrivalPoint = path.stepPerTick(newest) > 0 ? newest : arrivalPoint;
            }
            boolean atRest = tickAdvanced
                    && path.pointOf(sample - 1) > arrivalPoint
                    && !track.frozen().get(sample - 1)
                    && placement.expectedTick(sample - 1) >= path.tick(arrivalPoint) - SLACK;
            if (atRest || (!tickAdvanced && isPaused(placement, sample, tickFirstSeen))) {
                samplesAtRest++;
                jitter.set(sample, track.stride(sample) > allowed);
            }
        }
    }

    /** An unmarked pause may begin after the picture has played out its lag, and end a tick before the next tick. */
    private static boolean isPaused(Placement placement, int sample, int tickFirstSeen) {
        TickClock clock = placement.clock;
        int frame = placement.frameOf(sample);
        if (!clock.inPause(frame)) {
            return placement.track.frozen().get(sample)
                    && placement.track.frozen().get(sample - 1);
        }
        double playOut = Math.max(1, placement.usualLagTicks[sample]) + 0.5;
        return clock.ticksBetween(placement.frameOf(tickFirstSeen), frame - 1) > playOut
                && clock.ticksBetween(frame, clock.pauseEnd(frame) - 1) > 1;
    }
}
