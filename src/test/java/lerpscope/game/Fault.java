package lerpscope.game;

/** What is wrong with the generated game. */
public enum Fault {
    NONE(""),
    NO_BLEND("no-interpolation"),
    CAMERA_ON_SIM("camera-desync"),
    CAMERA_DAMPED_IN_TICK("camera-desync"),
    NO_RESET("teleport-slide"),
    LIVE_ALPHA_IN_PAUSE("paused-jitter"),
    FIXED_ALPHA("constant-alpha"),
    DELTA_AS_ALPHA("constant-alpha"),
    OUTAGES("late-ticks"),
    CHASE_BY_FRAME("chase-smoothing"),
    CHASE_BY_DELTA("chase-smoothing"),
    SHIFT_EACH_FRAME("history-per-frame"),
    TIMER_FROM_PREVIOUS("clock-reset"),
    TIMER_FROM_DRAWN("clock-reset"),
    OLD_ALPHA("alpha-out-of-step"),
    OLD_TICK("alpha-out-of-step"),
    EARLY_RETURN("stale-segment"),
    AHEAD("extrapolation"),
    SMOOTHSTEP("eased-blend"),
    SINE("eased-blend"),
    SLIPPED_CLOCK("clock-drift"),
    PIXEL_SNAP(""),
    FLOAT_TIME(""),
    TWO_WRITERS(""),
    PARENT_OFFSET(""),
    DAMPED_BLEND("");

    private final String cause;

    Fault(String cause) {
        this.cause = cause;
    }

    /** Empty for one that has no name, and so must pass or be unexplained. */
    public String cause() {
        return cause;
    }
}
