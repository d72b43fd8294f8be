package lerpscope.analysis.clock;

import lerpscope.recording.Actor;

/** A tick clock, read by one actor's samples. All times are in ticks. Every stage asks for them, so they are kept. */
public final class TrackClock {
    private final TickClock clock;
    private final int firstFrame;
    private final double overdueTicks;
    private final double[] now;
    private final double[] sinceTick;
    private final double[] frameLength;

    TrackClock(TickClock clock, Actor actor) {
        this.clock = clock;
        firstFrame = actor.firstFrame();
        overdueTicks = 1 + clock.slackTicks();
        now = new double[actor.samples()];
        sinceTick = new double[now.length];
        frameLength = new double[now.length];
        for (int sample = 0; sample < now.length; sample++) {
            now[sample] = clock.now(firstFrame + sample);
            sinceTick[sample] = now[sample] - actor.tick(sample);
            frameLength[sample] = sample == 0 ? 0 : ticksBetween(sample - 1, sample);
        }
    }

    public TickClock clock() {
        return clock;
    }

    /** Ticks each second. */
    public double rate() {
        return clock.rate();
    }

    /** The game's time. */
    public double now(int sample) {
        return now[sample];
    }

    /** The time since the newest tick was due: the α of a correct blend. */
    public double sinceTick(int sample) {
        return sinceTick[sample];
    }

    /** Whether the next tick should have come by now. */
    public boolean isOverdue(int sample) {
        return sinceTick[sample] > overdueTicks;
    }

    /** The length of a sample's frame; 0 for the first. */
    public double frameLengthTicks(int sample) {
        return frameLength[sample];
    }

    /** The time between two samples, pauses included. */
    public double ticksBetween(int from, int to) {
        return clock.ticksBetween(firstFrame + from, firstFrame + to);
    }
}
