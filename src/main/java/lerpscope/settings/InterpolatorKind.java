package lerpscope.settings;

/** When the two positions to blend between are shifted. */
public enum InterpolatorKind {
    EARLY_RETURN,
    ALWAYS_SHIFT,
    PER_FRAME,
    STORE_ONCE
}
