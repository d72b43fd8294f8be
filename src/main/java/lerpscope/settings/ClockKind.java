package lerpscope.settings;

/** Where α comes from. */
public enum ClockKind {
    PER_ACTOR,
    SHARED,
    ACCUMULATOR,
    TICK_TIMER,
    FRAME_DELTA,
    LAST_FRAME
}
