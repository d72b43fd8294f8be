package lerpscope.ui.model;

/** What the middle of the window is for. */
public enum WindowMode {
    WATCH,
    PLAY,
    SWEEP
}
