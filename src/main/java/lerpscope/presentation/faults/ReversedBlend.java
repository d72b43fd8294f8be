package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Blend;
import lerpscope.presentation.blend.Interpolator;
import lerpscope.presentation.blend.Pose;

/** A bug: the two ends are swapped, so the actor runs backwards within each tick and then leaps ahead. */
public final class ReversedBlend implements Blend {
    @Override
    public Pose draw(Interpolator ends, double alpha, Pose lastDrawn) {
        return ends.next.towards(ends.previous, alpha);
    }
}
