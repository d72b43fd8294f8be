package lerpscope.interpolation;

import lerpscope.recording.Vec;

/** A bug: α goes through a smoothstep, so the actor speeds up and slows down within every tick. */
final class EasedBlend implements Blend {
    @Override
    public Vec draw(Interpolator ends, double alpha, Vec lastDrawn) {
        return ends.previous.towards(ends.next, alpha * alpha * (3 - 2 * alpha));
    }
}
