package lerpscope.recording;

/** What can happen to an actor on a tick, as bits of one byte. */
public final class Events {
    /** Dealt or took a blow that starts a hitstop. */
    public static final int HIT = 1;

    public static final int HURT = 1 << 1;
    public static final int TELEPORT = 1 << 2;
    public static final int SPAWN = 1 << 3;

    /** A new floor, and so a new epoch, began. */
    public static final int LOAD = 1 << 4;

    /** A fast move that is meant to be blended. */
    public static final int DASH = 1 << 5;

    private Events() {}

    public static boolean has(int events, int any) {
        return (events & any) != 0;
    }
}
