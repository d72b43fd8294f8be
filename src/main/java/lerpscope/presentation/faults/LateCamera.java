package lerpscope.presentation.faults;

import lerpscope.presentation.camera.Camera;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** A bug: the camera is moved before its target, so the target sits one stride off centre, and uneven frames shake it. */
public final class LateCamera implements Camera {
    @Override
    public Vec follow(Track followed, int sample, Vec last) {
        return followed.drawn().get(Math.max(0, sample - 1));
    }
}
