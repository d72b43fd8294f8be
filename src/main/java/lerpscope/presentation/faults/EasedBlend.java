package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Blend;
import lerpscope.presentation.blend.Interpolator;
import lerpscope.presentation.blend.Pose;

/** A bug: α goes through a smoothstep, so the actor speeds up and slows down within every tick. */
public final class EasedBlend implements Blend {
    @Override
    public Pose draw(Interpolator ends, double alpha, Pose lastDrawn) {
        return ends.previous.towards(ends.next, alpha * alpha * (3 - 2 * alpha));
    }
}
