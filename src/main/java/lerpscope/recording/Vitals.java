package lerpscope.recording;

/** The player's health and mana on each tick, out of 100. */
public record Vitals(float[] health, float[] mana) {}
