package lerpscope.settings;

/** Which value the health and mana orbs show. */
public enum HudMode {
    IMMEDIATE,
    BLENDED
}
