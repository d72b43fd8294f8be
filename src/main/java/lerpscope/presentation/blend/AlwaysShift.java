package lerpscope.presentation.blend;

import lerpscope.recording.Vec;

/** Correct: every tick shifts, so an actor that stops has nothing left to blend. */
public final class AlwaysShift extends Interpolator {
    @Override
    public boolean accept(Vec position) {
        previous = next;
        next = position;
        return true;
    }
}
