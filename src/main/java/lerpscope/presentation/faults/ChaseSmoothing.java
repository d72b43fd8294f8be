package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Blend;
import lerpscope.presentation.blend.Interpolator;
import lerpscope.presentation.blend.Pose;

/** A bug: each frame closes a fixed fraction of the gap to the newest tick, so the actor surges after every tick. */
public final class ChaseSmoothing implements Blend {
    private static final double FRACTION_PER_FRAME = 0.2;

    @Override
    public Pose draw(Interpolator ends, double alpha, Pose lastDrawn) {
        return lastDrawn.towards(ends.next, FRACTION_PER_FRAME);
    }
}
