package lerpscope.presentation.camera;

import lerpscope.presentation.blend.Facing;
import lerpscope.recording.Actor;
import lerpscope.recording.Rotations;
import lerpscope.recording.Track;
import org.jspecify.annotations.Nullable;

/** Decides which way the camera faces, from the actor that it follows. */
public interface CameraRotation {
    /** Which way it faces on one of the followed actor's samples, given its facing on the frame before. */
    Facing follow(Track followed, int sample, Facing last);

    /** The camera's rotation on each frame; absent where it is not known which way the actor faces. */
    default @Nullable Rotations path(Track followed, int frames) {
        Rotations drawn = followed.rotations();
        if (drawn == null) {
            return null;
        }
        Actor actor = followed.actor();
        Rotations path = drawn.emptyCopy(frames);
        Facing facing = Facing.of(drawn, 0);
        for (int frame = 0; frame < frames; frame++) {
            if (actor.isOn(frame)) {
                facing = follow(followed, frame - actor.firstFrame(), facing);
            }
            facing.addTo(path);
        }
        return path;
    }
}
