package lerpscope.presentation.faults;

import lerpscope.presentation.blend.Interpolator;
import lerpscope.presentation.blend.Pose;

/** A bug: the shift is outside the tick loop, so only the first frame after a tick is blended. */
public final class PerFrameHistory extends Interpolator {
    @Override
    public boolean accept(Pose pose) {
        next = pose;
        return true;
    }

    @Override
    public void frameDrawn() {
        previous = next;
    }
}
