package lerpscope.analysis.clock;

import lerpscope.recording.Actor;

/** A tick clock, read by one actor's samples. All times are in ticks. */
public record TrackClock(TickClock clock, Actor actor) {
    /** Ticks each second. */
    public double rate() {
        return clock.rate();
    }

    /** The game's time. */
    public double now(int sample) {
        return clock.now(actor.firstFrame() + sample);
    }

    /** The time since the newest tick was due: the α of a correct blend. */
    public double sinceTick(int sample) {
        return now(sample) - actor.tick(sample);
    }

    /** Whether the next tick should have come by now. */
    public boolean isOverdue(int sample) {
        return sinceTick(sample) > 1 + clock.slackTicks();
    }

    /** The length of a sample's frame; 0 for the first. */
    public double frameLengthTicks(int sample) {
        return sample == 0 ? 0 : ticksBetween(sample - 1, sample);
    }

    /** The time between two samples, pauses included. */
    public double ticksBetween(int from, int to) {
        return clock.ticksBetween(actor.firstFrame() + from, actor.firstFrame() + to);
    }
}
