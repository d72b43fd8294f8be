package lerpscope.settings;

/** How α turns two positions into one. */
public enum BlendKind {
    LINEAR,
    NONE,
    EASED,
    EXTRAPOLATE,
    CHASE,
    REVERSED,
    IN_TICK,
    TWO_WRITERS
}
