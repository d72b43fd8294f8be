package lerpscope.simulation.world;

import lerpscope.recording.Vec;

/**
 * A bug in the physics: a body that is pushed out of the ground loses its contact, so on the next tick it sinks in
 * again.
 */
final class UnstableContact {
    private final double sinkPerTick;
    private boolean touching = true;

    UnstableContact(double sinkPerTick) {
        this.sinkPerTick = sinkPerTick;
    }

    /** Solves one tick, and gives how far that leaves the body from its resting place. */
    Vec solve() {
        touching = !touching;
        return touching ? new Vec(0, sinkPerTick) : Vec.ZERO;
    }
}
