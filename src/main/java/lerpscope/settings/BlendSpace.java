package lerpscope.settings;

/** Which spaces the two ends of an attached actor's blend are in. */
public enum BlendSpace {
    SAME,
    MIXED
}
