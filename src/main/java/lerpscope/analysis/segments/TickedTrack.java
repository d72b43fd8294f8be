package lerpscope.analysis.segments;

import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Track;

/**
 * A track that has ticks, with what the search for its freezes and cuts starts from.
 *
 * @param steps as the simulation alone tells them apart
 */
record TickedTrack(
        Track track, TrackClock clock, Quantization quantization, TickPath path, Steps steps, double roughLagTicks) {
    /** Velocities that differ by this fraction are a turn or a jump, and not acceleration or rounding. */
    private static final double SHARP_CHANGE = 0.25;

    /** The time in ticks that a sample should show. */
    double expectedTick(int sample) {
        return clock.now(sample) - roughLagTicks;
    }

    int expectedStep(int sample) {
        return path.stepAt(expectedTick(sample), path.pointOf(sample));
    }

    /** The lag of the last few moving samples before one, which follows a drift that the rough lag does not. */
    double lagBefore(int sample) {
        PathSearch search = new PathSearch(path, steps, quantization.tolerance());
        double lag = Statistics.median(Math.max(0, sample - Tolerances.FEWEST_SAMPLES), sample, earlier -> {
            search.find(track.drawn().get(earlier), expectedStep(earlier), path.pointOf(earlier));
            return steps.isMove(search.step()) && steps.isMove(path.pointOf(earlier))
                    ? clock.now(earlier) - search.tick()
                    : Double.NaN;
        });
        // Further off than that, the samples were in a freeze or were matched to another pass over the same ground.
        return Math.abs(lag - roughLagTicks) < 1 ? lag : roughLagTicks;
    }

    /** Whether a step is a move unlike both its neighbours, as a short blink is. */
    boolean isLoneMove(int step) {
        if (step >= path.size() || !steps.isMove(step)) {
            return false;
        }
        double allowed = SHARP_CHANGE * Math.max(path.speed(step), Math.min(path.speed(step - 1), path.speed(step + 1)))
                + quantization.tolerance();
        return path.velocityChangeInto(step) > allowed && path.velocityChangeInto(step + 1) > allowed;
    }
}
