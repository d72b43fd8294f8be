package lerpscope.presentation.blend;

import lerpscope.recording.Vec;

/** The two tick positions that an actor is drawn between. */
public abstract class Interpolator {
    public Vec previous = Vec.ZERO;
    public Vec next = Vec.ZERO;
    private long lastTick = Long.MIN_VALUE;

    /** The sequence check: each tick passes once, so a snapshot that is read twice changes nothing. */
    public final boolean isNew(int tick) {
        boolean isNew = tick > lastTick;
        lastTick = Math.max(lastTick, tick);
        return isNew;
    }

    /** Offers a new tick's position, and tells whether it was taken. */
    public abstract boolean accept(Vec position);

    public void frameDrawn() {}

    /** Forgets where the actor came from. */
    public final void cut(Vec position) {
        previous = position;
        next = position;
    }
}
