package lerpscope.presentation.camera;

import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Correct: follows the drawn position, so the followed actor holds still on screen. */
public final class FollowCamera implements Camera {
    @Override
    public Vec follow(Track followed, int sample, Vec last) {
        return followed.drawn().get(sample);
    }
}
