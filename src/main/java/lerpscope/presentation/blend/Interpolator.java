package lerpscope.presentation.blend;

/** The two tick poses that an actor is drawn between. */
public abstract class Interpolator {
    public Pose previous = Pose.ORIGIN;
    public Pose next = Pose.ORIGIN;

    /** Whether the frame that is being drawn brought a tick. */
    public boolean ticked;

    private long lastTick = Long.MIN_VALUE;

    /** The sequence check: each tick passes once, so a snapshot that is read twice changes nothing. */
    public final boolean isNew(int tick) {
        boolean isNew = tick > lastTick;
        lastTick = Math.max(lastTick, tick);
        return isNew;
    }

    /** Offers a new tick's pose, and tells whether it was taken. */
    public abstract boolean accept(Pose pose);

    public void frameDrawn() {}

    /** Forgets where the actor came from. */
    public final void cut(Pose pose) {
        previous = pose;
        next = pose;
    }
}
