package lerpscope.diagnosis.notes;

/** Something worth knowing that fails no check. */
public record Note(String id, String text) {}
