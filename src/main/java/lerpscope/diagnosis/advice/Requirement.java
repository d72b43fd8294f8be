package lerpscope.diagnosis.advice;

/** Something that a recording must hold for some causes to show. */
public enum Requirement {
    SIMULATED_POSITIONS("The file has no ticks with simulated positions", "Add tick, sim_x and sim_y."),
    FRAMES_BETWEEN_TICKS(
            "There are no more frames than ticks",
            "Record at a higher frame rate that is no multiple of the tick rate."),
    FRAMES_OUT_OF_STEP("The frame rate is a multiple of the tick rate", "Record at another frame rate too."),
    UNEVEN_FRAMES("All frames are equally long", ""),
    STOP("No actor stops", ""),
    PAUSE("The game never pauses", ""),
    JUMP("No actor teleports or spawns", ""),
    CAMERA("The file has no camera_x and camera_y", ""),
    MOVING_CAMERA("The camera never moves", ""),
    ROTATION("The file has no actor that turns", "If yours do, add sim_angle and render_angle.");

    private final String whenMissing;
    private final String remedy;

    Requirement(String whenMissing, String remedy) {
        this.whenMissing = whenMissing;
        this.remedy = remedy;
    }

    /** The note for a recording that lacks it, given the ids of the causes that need it. */
    public String note(String causes, boolean isByARecorder) {
        String advice = isByARecorder ? remedyWithARecorder() : remedy;
        return (whenMissing + ", so it was not tested for " + causes + ". " + advice).strip();
    }

    /** A recorder writes the columns itself. */
    private String remedyWithARecorder() {
        return switch (this) {
            case SIMULATED_POSITIONS ->
                "If the game ticks in a loop of its own, tell the recorder with its tick and simulated calls.";
            case ROTATION -> "";
            default -> remedy;
        };
    }
}
