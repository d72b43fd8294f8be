package lerpscope.interpolation;

import lerpscope.recording.Vec;

/** The two tick positions that an actor is drawn between. */
abstract class Interpolator {
    Vec previous = Vec.ZERO;
    Vec next = Vec.ZERO;
    private long lastTick = Long.MIN_VALUE;

    /** The sequence check: each tick passes once, so a snapshot that is read twice changes nothing. */
    final boolean isNew(int tick) {
        boolean isNew = tick > lastTick;
        lastTick = Math.max(lastTick, tick);
        return isNew;
    }

    /** Offers a new tick's position, and tells whether it was taken. */
    abstract boolean take(Vec position);

    void frameDrawn() {}

    /** Forgets where the actor came from. */
    final void cut(Vec position) {
        previous = position;
        next = position;
    }
}
