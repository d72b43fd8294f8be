package lerpscope.analysis.clock;

import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.recording.Actor;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;

/**
 * The newest tick on each of a run of frames: the whole recording's, or one actor's own. An index counts from the
 * first of those frames.
 *
 * @param frozen the frames that the file marks as frozen
 */
record TickArrivals(FrameTimeline timeline, int firstFrame, int[] ticks, BitSet frozen, double timeUnitSeconds) {
    static TickArrivals of(Recording recording, double timeUnitSeconds) {
        FrameTimeline timeline = recording.timeline();
        return new TickArrivals(timeline, 0, timeline.newestTick(), recording.frozenFrames(), timeUnitSeconds);
    }

    /** Empty where the actor has the same tick as the whole recording on every frame. */
    Optional<TickArrivals> ownOf(Track track) {
        Actor actor = track.actor();
        if (!Indexes.any(
                0,
                actor.samples(),
                sample -> actor.tick(sample) != timeline.newestTick()[actor.firstFrame() + sample])) {
            return Optional.empty();
        }
        int[] own = IntStream.range(0, actor.samples()).map(actor::tick).toArray();
        return Optional.of(new TickArrivals(timeline, actor.firstFrame(), own, track.frozen(), timeUnitSeconds));
    }

    int size() {
        return ticks.length;
    }

    double seconds(int index) {
        return timeline.seconds(firstFrame + index);
    }

    double frameSeconds(int index) {
        return timeline.lengthNanos(firstFrame + index) / 1e9;
    }

    /** Whether a new tick reached the view. */
    boolean arrives(int index) {
        return index > 0 && ticks[index] > ticks[index - 1];
    }

    /** How long ago the newest tick was due, in ticks, plus the phase. */
    double waited(int index, double rate) {
        return seconds(index) * rate - ticks[index];
    }

    /** How far rounding can move one wait against another, in ticks. The constant allows for a float accumulator. */
    double roundingTicks(double rate) {
        return 1e-3 + timeUnitSeconds * rate;
    }
}
