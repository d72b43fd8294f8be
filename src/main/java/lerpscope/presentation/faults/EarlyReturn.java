package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Interpolator;
import lerpscope.recording.Vec;

/** A bug: the last moving segment stays, and a shared clock sweeps over it again on every tick. */
public final class EarlyReturn extends Interpolator {
    @Override
    public boolean accept(Vec position) {
        if (position.samePlace(next)) {
            return false;
        }
        previous = next;
        next = position;
        return true;
    }
}
