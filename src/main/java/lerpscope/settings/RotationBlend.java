package lerpscope.settings;

/** Which way round two angles are blended. */
public enum RotationBlend {
    SHORTEST,
    PLAIN
}
