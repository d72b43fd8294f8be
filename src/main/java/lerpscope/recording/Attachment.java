package lerpscope.recording;

/** Holds an actor at a fixed offset from another, as a scene graph holds a child. */
public record Attachment(String parent, Vec offset) {}
