package lerpscope.analysis.clock;

/** A tick clock, read by one actor's samples. All times are in ticks. */
public final class TrackClock {
    private final TickClock clock;
    private final int firstFrame;
    private final int offset;
    private final double overdueTicks;
    private final double[] now;
    private final double[] sinceTick;
    private final double[] frameLength;

    /**
     * The columns are the clock's own, which all actors on it share.
     *
     * @param offset the index of the actor's first sample in them
     */
    TrackClock(TickClock clock, int firstFrame, int offset, double[] now, double[] sinceTick, double[] frameLength) {
        this.clock = clock;
        this.firstFrame = firstFrame;
        this.offset = offset;
        this.now = now;
        this.sinceTick = sinceTick;
        this.frameLength = frameLength;
        overdueTicks = 1 + clock.slackTicks();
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
        return now[offset + sample];
    }

    /** The time since the newest tick was due: the α of a correct blend. */
    public double sinceTick(int sample) {
        return sinceTick[offset + sample];
    }

    /** Whether the next tick should have come by now. */
    public boolean isOverdue(int sample) {
        return sinceTick(sample) > overdueTicks;
    }

    /** The length of a sample's frame; 0 for the first. */
    public double frameLengthTicks(int sample) {
        return sample == 0 ? 0 : frameLength[offset + sample];
    }

    /** The time between two samples, pauses included. */
    public double ticksBetween(int from, int to) {
        return clock.ticksBetween(firstFrame + from, firstFrame + to);
    }
}
