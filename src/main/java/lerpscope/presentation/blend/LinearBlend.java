package lerpscope.presentation.blend;

import lerpscope.recording.Vec;

/** Correct: a plain lerp, so an actor at a steady speed moves equally far in equal times. */
public final class LinearBlend implements Blend {
    @Override
    public Vec draw(Interpolator ends, double alpha, Vec lastDrawn) {
        return ends.previous.towards(ends.next, alpha);
    }
}
