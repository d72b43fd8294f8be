package lerpscope.recording;

/** What an actor is, which decides its shape in the picture. */
public enum Kind {
    PLAYER,
    MONSTER,
    PROJECTILE
}
