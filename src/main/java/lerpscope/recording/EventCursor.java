package lerpscope.recording;

/** Walks through a rising list of ticks as frames reach them. */
public final class EventCursor {
    private final int[] ticks;
    private int next;

    public EventCursor(int[] ticks) {
        this.ticks = ticks;
    }

    /** Whether moving on to this tick passes any that was not passed before. */
    public boolean passes(int tick) {
        int before = next;
        while (next < ticks.length && ticks[next] <= tick) {
            next++;
        }
        return next > before;
    }
}
