package lerpscope.interpolation;

/** A bug: each tick zeroes the actor's own timer, and so forgets how far into the tick the frame is. */
final class ActorTimer {
    private final double tickNanos;
    private double timerNanos;

    ActorTimer(double tickNanos) {
        this.tickNanos = tickNanos;
    }

    void tickTaken() {
        timerNanos = 0;
    }

    double advance(long elapsedNanos) {
        timerNanos = Math.min(timerNanos + elapsedNanos, Clock.RAW_ALPHA_CAP * tickNanos);
        return timerNanos / tickNanos;
    }
}
