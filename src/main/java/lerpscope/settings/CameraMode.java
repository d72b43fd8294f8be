package lerpscope.settings;

/** Which position of the player the camera follows. */
public enum CameraMode {
    FIXED,
    DRAWN,
    TICK
}
