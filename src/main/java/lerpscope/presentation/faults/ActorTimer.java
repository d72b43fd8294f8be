package lerpscope.presentation.faults;

import lerpscope.presentation.clock.Clock;

/** A bug: each tick zeroes the actor's own timer, and so forgets how far into the tick the frame is. */
public final class ActorTimer {
    private final double tickNanos;
    private double timerNanos;

    public ActorTimer(double tickNanos) {
        this.tickNanos = tickNanos;
    }

    public void tickAccepted() {
        timerNanos = 0;
    }

    public double advance(long elapsedNanos) {
        timerNanos = Math.min(timerNanos + elapsedNanos, Clock.RAW_ALPHA_CAP * tickNanos);
        return timerNanos / tickNanos;
    }
}
