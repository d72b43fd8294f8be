package lerpscope.diagnosis.naming;

/** Some frames in a row, as indexes into the timeline. Both ends are included. */
public record Frames(int firstFrame, int lastFrame) {}
