package lerpscope.presentation.blend;

/** Correct: every tick shifts, so an actor that stops has nothing left to blend. */
public final class AlwaysShift extends Interpolator {
    @Override
    public boolean accept(Pose pose) {
        previous = next;
        next = pose;
        return true;
    }
}
