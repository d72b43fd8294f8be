package lerpscope.diagnosis.advice;

import lerpscope.settings.Domain;

/** Why a picture jitters. docs/causes.md gives each one's signature. */
public enum Cause {
    NO_INTERPOLATION("No interpolation", "Draw a blend of the last two tick positions, by the fraction of the tick."),
    CAMERA_DESYNC(
            "Camera follows the tick position",
            "Move and turn the camera on every frame, after blending, and let it follow the drawn position."),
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
    MOVED_BETWEEN_TICKS("Moved between ticks", "Move and turn it on ticks only, or turn its blending off."),
    LATE_FOLLOWER(
            "Follows a frame late",
            "Update the camera or attachment after its target has been blended for this frame."),
    PIXEL_SNAPPING(
            "Pixel snapping",
            "Round the offset from the camera, once and to the nearest pixel, instead of rounding sprite and camera apart."),
    LONG_WAY_ROTATION("Turns the long way round", "Blend angles along the shortest arc."),
    TWO_WRITERS("Two writers", "Give the drawn transform one owner, and let everything else change the simulated one."),
    MIXED_SPACES(
            "Mixed spaces",
            "Keep both ends of the blend in one space, and convert the previous position when the parent changes."),
    STALE_PREVIOUS("Stale previous position", "Store the previous position on every tick."),
    BLEND_IN_TICK("Blended only on ticks", "Blend on every frame, outside the tick loop."),
    REVERSED_BLEND(
            "Reversed blend",
            "Swap the ends of the blend, so that it runs from the previous position to the current one."),
    COARSE_CLOCK(
            "Coarse clock", "Use a finer clock, counted from launch, and keep it in a double or a 64-bit integer."),
    FAR_FROM_ORIGIN("Far from the origin", "Move the origin along with the player, or keep positions in doubles."),
    SIMULATION_JITTER(
            "The simulation itself jitters",
            "Look at the physics: contacts, ground snapping, and forces that fight each other. The blend is right."),
    SNAPPED_DASH(
            "Dash drawn as a teleport",
            "Raise the teleport threshold above the fastest move, or signal teleports instead of guessing them."),
    UNEXPLAINED(
            "Unexplained",
            "Look at the worst frame. Check what else snaps or writes the drawn position, and in which space.");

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
        return this == CAMERA_DESYNC || this == LATE_FOLLOWER || this == PIXEL_SNAPPING;
    }
}
