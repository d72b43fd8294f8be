package lerpscope.presentation.camera;

import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Stays at the origin. */
public final class FixedCamera implements Camera {
    @Override
    public Vec follow(Track followed, int sample, Vec last) {
        return last;
    }

    @Override
    public Vec start(Track followed) {
        return Vec.ZERO;
    }
}
