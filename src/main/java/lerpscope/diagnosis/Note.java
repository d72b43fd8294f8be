package lerpscope.diagnosis;

/** Something worth knowing that is no fault of interpolation, and fails no check. */
public record Note(String id, String text) {}
