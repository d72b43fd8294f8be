package lerpscope.settings;

/** Which rotation of its target the camera turns with. */
public enum CameraTurn {
    OFF,
    DRAWN,
    TICK
}
