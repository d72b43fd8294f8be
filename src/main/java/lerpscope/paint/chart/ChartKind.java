package lerpscope.paint.chart;

/** The charts that can be switched on. */
public enum ChartKind {
    ALPHA("α", "How far each frame is between two ticks; hollow marks are raw α before the cap."),
    STRIDE("Stride (units a frame)", "How far the actor was drawn from its place on the frame before."),
    TICK_DISTANCE(
            "Distance (units a tick)",
            "How far each tick moves the actor; drag a line to set that side's teleport threshold."),
    POSITION(
            "Drawn against simulated",
            "The drawn position beside the newest tick's, along the axis with the most motion."),
    SCREEN_STRIDE("Stride on screen", "The stride as seen through the camera."),
    LAG("Lag (ms)", "How long ago the simulation was where the actor is drawn."),
    FRAME_TIME("Frame time (ms)", "How long each frame took."),
    ALPHA_HISTOGRAM("Histogram of α", "How often each α is drawn over the whole run.");

    private final String title;
    private final String help;

    ChartKind(String title, String help) {
        this.title = title;
        this.help = help;
    }

    public String title() {
        return title;
    }

    public String help() {
        return help;
    }
}
