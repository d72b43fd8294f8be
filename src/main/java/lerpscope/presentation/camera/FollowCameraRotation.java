package lerpscope.presentation.camera;

import lerpscope.presentation.blend.Facing;
import lerpscope.recording.Track;

/** Correct: turns with the drawn rotation, so the world turns evenly round the followed actor. */
public final class FollowCameraRotation implements CameraRotation {
    @Override
    public Facing follow(Track followed, int sample, Facing last) {
        return Facing.of(followed.rotations(), sample);
    }
}
