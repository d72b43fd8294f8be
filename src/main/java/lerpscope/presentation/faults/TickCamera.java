package lerpscope.presentation.faults;

import lerpscope.presentation.camera.Camera;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** A bug: the camera follows the simulated position, so it jumps on each tick and the whole screen shakes. */
public final class TickCamera implements Camera {
    @Override
    public Vec follow(Track followed, int sample, Vec last) {
        return followed.frozen().get(sample) ? last : followed.actor().simulated(sample);
    }
}
