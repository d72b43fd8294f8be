package lerpscope.interpolation;

import lerpscope.recording.Vec;

/** A bug: the shift is outside the tick loop, so only the first frame after a tick is blended. */
final class PerFrameHistory extends Interpolator {
    @Override
    boolean take(Vec position) {
        next = position;
        return true;
    }

    @Override
    void frameDrawn() {
        previous = next;
    }
}
