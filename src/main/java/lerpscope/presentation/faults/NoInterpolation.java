package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Blend;
import lerpscope.presentation.blend.Interpolator;
import lerpscope.recording.Vec;

/** A bug: the newest tick is drawn as it is, so the actor stands still between ticks and then jumps. */
public final class NoInterpolation implements Blend {
    @Override
    public Vec draw(Interpolator ends, double alpha, Vec lastDrawn) {
        return ends.next;
    }
}
