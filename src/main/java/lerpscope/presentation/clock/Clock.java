package lerpscope.presentation.clock;

/** Gives one α to all actors on each frame. */
@FunctionalInterface
public interface Clock {
    /** Slack for catching up after a long frame. The drawn α is still capped at 1. */
    double RAW_ALPHA_CAP = 1.25;

    /** Moves on by one frame and returns the raw α. */
    double advance(FrameTime frame);

    /** The run starts or a floor is loaded: the next frame is in phase with the runner. */
    default void restart() {}

    /** A frame passed in a freeze, and its time is lost to the clock. */
    default void missFrame() {}

    static double leftover(FrameTime frame) {
        return drawnAlpha(frame.alphaAt(frame.runnerNanos()));
    }

    /** The picture never runs ahead of the simulation. */
    static double drawnAlpha(double rawAlpha) {
        return rawAlpha < 0 ? 0 : rawAlpha > 1 ? 1 : rawAlpha;
    }
}
