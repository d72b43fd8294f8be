package lerpscope.interpolation;

import lerpscope.recording.Vec;

/** A bug: the last moving segment stays, and a shared clock sweeps over it again on every tick. */
final class EarlyReturn extends Interpolator {
    @Override
    boolean take(Vec position) {
        if (position.samePlace(next)) {
            return false;
        }
        previous = next;
        next = position;
        return true;
    }
}
