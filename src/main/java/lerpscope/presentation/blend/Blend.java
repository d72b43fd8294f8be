package lerpscope.presentation.blend;

/** Turns two tick poses and α into the pose to draw. */
public interface Blend {
    /** Write it as a step from one end, so that equal ends give exactly that pose. */
    Pose draw(Interpolator ends, double alpha, Pose lastDrawn);
}
