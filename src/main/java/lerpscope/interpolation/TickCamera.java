package lerpscope.interpolation;

import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** A bug: the camera follows the simulated position, so it jumps on each tick and the whole screen shakes. */
final class TickCamera implements Camera {
    @Override
    public Vec follow(Track followed, int sample, Vec last) {
        return followed.frozen().get(sample) ? last : followed.actor().simulated(sample);
    }
}
