package lerpscope.presentation.blend;

import lerpscope.recording.Vec;

/** Where an actor is and which way it faces. Both are blended together, so they share every α, cut and fault. */
public record Pose(Vec position, Facing facing) {
    public static final Pose ORIGIN = new Pose(Vec.ZERO, Facing.AHEAD);

    /** This pose at 0, the target at 1. */
    public Pose towards(Pose target, double fraction) {
        return new Pose(position.towards(target.position, fraction), facing.towards(target.facing, fraction));
    }

    public boolean sameAs(Pose other) {
        return position.samePlace(other.position) && facing.equals(other.facing);
    }
}
