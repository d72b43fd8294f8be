package lerpscope.interpolation;

import lerpscope.recording.Vec;

/** Correct: every tick shifts, so an actor that stops has nothing left to blend. */
final class AlwaysShift extends Interpolator {
    @Override
    boolean take(Vec position) {
        previous = next;
        next = position;
        return true;
    }
}
