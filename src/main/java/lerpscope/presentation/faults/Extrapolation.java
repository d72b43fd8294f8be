package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Blend;
import lerpscope.presentation.blend.Interpolator;
import lerpscope.presentation.blend.Pose;

/** A bug: the last step is carried on past the newest tick, so the actor overshoots each stop and turn. */
public final class Extrapolation implements Blend {
    @Override
    public Pose draw(Interpolator ends, double alpha, Pose lastDrawn) {
        return ends.previous.towards(ends.next, 1 + alpha);
    }
}
