package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Blend;
import lerpscope.presentation.blend.Interpolator;
import lerpscope.presentation.blend.Pose;

/** A bug: the newest tick is drawn as it is, so the actor stands still between ticks and then jumps. */
public final class NoInterpolation implements Blend {
    @Override
    public Pose draw(Interpolator ends, double alpha, Pose lastDrawn) {
        return ends.next;
    }
}
