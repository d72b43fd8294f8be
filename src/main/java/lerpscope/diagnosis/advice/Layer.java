package lerpscope.diagnosis.advice;

import lerpscope.settings.Domain;

/** A step in the making of a picture, in their order. A fault is in the first one after which the jolts are there. */
public enum Layer {
    FRAME_TIME(
            "Frame time",
            "the frame time",
            "The jolts are gone when measured per frame, so the game's delta is not the frame's length."),
    SIMULATION("Simulation", "the simulation", "It is already in the ticks, so no blend will cure it."),
    BLEND("Blend", "the blend", "The ticks are smooth, so it comes in where they are drawn."),
    FOLLOW(
            "Camera, followers",
            "a camera or attachment",
            "It comes in with the camera or an attachment, and cannot be seen in what that follows."),
    PIXELS("Pixels", "the rounding to pixels", "It is only there after rounding to pixels.");

    private final String heading;
    private final String title;
    private final String sign;

    Layer(String heading, String title, String sign) {
        this.heading = heading;
        this.title = title;
        this.sign = sign;
    }

    public String id() {
        return Domain.Choice.word(this);
    }

    /** As it stands on a chart. */
    public String heading() {
        return heading;
    }

    /** As it stands within a sentence. */
    public String title() {
        return title;
    }

    /** What tells that a fault is in this layer, as a sentence. */
    public String sign() {
        return sign;
    }
}
