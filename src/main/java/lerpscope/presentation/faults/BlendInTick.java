package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Blend;
import lerpscope.presentation.blend.Interpolator;
import lerpscope.presentation.blend.Pose;

/** A bug: the blend is inside the tick loop, so a frame that brings no tick repeats the last picture. */
public final class BlendInTick implements Blend {
    @Override
    public Pose draw(Interpolator ends, double alpha, Pose lastDrawn) {
        return ends.ticked ? ends.previous.towards(ends.next, alpha) : lastDrawn;
    }
}
