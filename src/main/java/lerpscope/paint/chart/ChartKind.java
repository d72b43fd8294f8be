package lerpscope.paint.chart;

/** The charts that can be switched on. */
public enum ChartKind {
    ALPHA("α", "How far each frame is between two ticks, from 0 to 1; hollow marks are raw α before the cap."),
    STRIDE("Stride (units a frame)", "The step drawn on each frame; even bars are smooth."),
    TURN("Turn (degrees a frame)", "How far the actor is drawn turning on each frame."),
    TICK_DISTANCE("Distance (units a tick)", "Drag a line to set that side's teleport threshold."),
    POSITION("Drawn against simulated", "Grey is the newest tick's position."),
    SCREEN_STRIDE("Stride on screen", "How far the player sees the actor move."),
    CAMERA_STRIDE("Camera stride (units a frame)", "Uneven bars shake the whole background."),
    CAMERA_TURN("Camera turn (degrees a frame)", "Uneven bars make the view judder as it turns."),
    LAG("Lag (ms)", "How long ago the simulation was where the actor is drawn."),
    FRAME_TIME("Frame time (ms)", "How long each frame took."),
    ALPHA_HISTOGRAM("Histogram of α", "How often each α is drawn over the whole run.");

    private final String title;
    private final String help;

    ChartKind(String title, String help) {
        this.title = title;
        this.help = help;
    }

    boolean isOfLengths() {
        return this == STRIDE || this == TICK_DISTANCE || this == POSITION || this == CAMERA_STRIDE;
    }

    public String title() {
        return title;
    }

    public String help() {
        return help;
    }
}
