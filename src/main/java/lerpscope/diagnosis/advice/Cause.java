package lerpscope.diagnosis.advice;

import lerpscope.settings.Domain;

/** Why a picture jitters. docs/causes.md gives each one's signature. */
public enum Cause {
    NO_INTERPOLATION("No interpolation", "Draw a blend of the last two tick positions, by the fraction of the tick."),
    CAMERA_DESYNC(
            "Camera follows the tick position",
            "Move the camera on every frame, after blending, and let it follow the drawn position."),
    TELEPORT_SLIDE(
            "Slide after a teleport or spawn", "After placing the actor, set its previous position to the new one."),
    PAUSED_JITTER("Jitter while paused", "Hold alpha whenever ticks stop."),
    CONSTANT_ALPHA(
            "Constant alpha",
            "Blend by the fraction of the tick that has passed, not by the frame's delta or a constant."),
    LATE_TICKS("Late ticks", "Draw further behind, from a buffer that outlasts the longest wait."),
    CHASE_SMOOTHING(
            "Chase smoothing", "Blend the last two ticks instead, and damp only a target that is already blended."),
    HISTORY_PER_FRAME(
            "History shifted on each frame",
            "Copy the current position to the previous one once a tick, inside the tick loop."),
    CLOCK_RESET(
            "Clock reset on each tick",
            "Take alpha from one shared clock that no tick rewinds, and blend from the previous tick."),
    ALPHA_OUT_OF_STEP(
            "Alpha out of step with the tick",
            "Take the tick and alpha from one time sample, after the frame's ticks have run."),
    STALE_SEGMENT(
            "Stale segment at rest",
            "Shift the previous and next positions on every tick, even when the position is unchanged."),
    EXTRAPOLATION("Extrapolation", "Blend between the last two known ticks instead of drawing ahead of the newest."),
    EASED_BLEND("Eased blend", "Blend linearly: pass alpha through no easing curve."),
    CLOCK_DRIFT("Clock drift", "Take alpha from the tick runner, or resynchronise the clock after a stall or freeze."),
    UNEXPLAINED(
            "Unexplained",
            "Look at the worst frame. Check what else snaps or writes the drawn position, such as a teleport threshold, and in which space.");

    private final String title;
    private final String fix;

    Cause(String title, String fix) {
        this.title = title;
        this.fix = fix;
    }

    public String id() {
        return Domain.Choice.word(this);
    }

    public String title() {
        return title;
    }

    public String fix() {
        return fix;
    }

    /** Whether every actor is smooth in the world, so that it has to be watched through the camera. */
    public boolean showsOnlyOnScreen() {
        return this == CAMERA_DESYNC;
    }
}
