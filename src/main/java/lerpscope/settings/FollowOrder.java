package lerpscope.settings;

/** Whether the camera and attached actors are placed after or before their target is drawn. */
public enum FollowOrder {
    AFTER,
    BEFORE
}
