package lerpscope.measure;

import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.recording.Actor;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;

/**
 * The newest tick on each of a run of frames: the whole recording's, or one actor's own. An index counts from the
 * first of them.
 */
record TickFeed(FrameTimeline timeline, int firstFrame, int[] ticks, BitSet frozen) {
    static TickFeed of(Recording recording) {
        return new TickFeed(recording.timeline(), 0, recording.timeline().newestTick(), recording.frozenFrames());
    }

    /** Empty where the actor has the same tick as the whole recording on every frame. */
    static Optional<TickFeed> ownOf(Track track, FrameTimeline timeline) {
        Actor actor = track.actor();
        for (int sample = 0; sample < actor.samples(); sample++) {
            if (actor.tick(sample) != timeline.newestTick()[actor.firstFrame() + sample]) {
                int[] ticks =
                        IntStream.range(0, actor.samples()).map(actor::tick).toArray();
                return Optional.of(new TickFeed(timeline, actor.firstFrame(), ticks, track.frozen()));
            }
        }
        return Optional.empty();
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
}
