package lerpscope.settings;

/** What a hit freezes. */
public enum HitstopMode {
    PICTURE,
    ACTORS,
    WORLD
}
