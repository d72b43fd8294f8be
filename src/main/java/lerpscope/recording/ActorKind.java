package lerpscope.recording;

/** What an actor is, which decides its shape in the picture. */
public enum ActorKind {
    PLAYER,
    MONSTER,
    PROJECTILE
}
