package lerpscope.presentation.blend;

/** Correct: a plain lerp, so an actor at a steady speed moves equally far in equal times. */
public final class LinearBlend implements Blend {
    @Override
    public Pose draw(Interpolator ends, double alpha, Pose lastDrawn) {
        return ends.previous.towards(ends.next, alpha);
    }
}
