package lerpscope.presentation.blend;

import lerpscope.recording.Vec;

/** Turns two tick positions and α into the position to draw. */
public interface Blend {
    /** Write it as a step from one end, so that equal ends give exactly that position. */
    Vec draw(Interpolator ends, double alpha, Vec lastDrawn);
}
