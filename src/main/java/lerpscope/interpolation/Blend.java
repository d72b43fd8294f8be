package lerpscope.interpolation;

import lerpscope.recording.Vec;

/** Turns two tick positions and α into the position to draw. */
interface Blend {
    /** Write it as a step from one end, so that equal ends give exactly that position. */
    Vec draw(Interpolator ends, double alpha, Vec lastDrawn);
}
