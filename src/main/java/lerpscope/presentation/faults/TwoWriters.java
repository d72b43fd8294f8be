package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Blend;
import lerpscope.presentation.blend.Interpolator;
import lerpscope.presentation.blend.Pose;

/** A bug: the physics writes the transform too, after the blend, so each frame that brings a tick jumps ahead. */
public final class TwoWriters implements Blend {
    @Override
    public Pose draw(Interpolator ends, double alpha, Pose lastDrawn) {
        return ends.ticked ? ends.next : ends.previous.towards(ends.next, alpha);
    }
}
