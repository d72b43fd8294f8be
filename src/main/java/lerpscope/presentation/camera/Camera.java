package lerpscope.presentation.camera;

import lerpscope.recording.Actor;
import lerpscope.recording.Points;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Decides where the camera is, from the actor that it follows. */
public interface Camera {
    /** Where the camera is on one of the followed actor's samples, given where it was on the frame before. */
    Vec follow(Track followed, int sample, Vec last);

    /** Where the camera waits until the followed actor appears. */
    default Vec start(Track followed) {
        return followed.drawn().get(0);
    }

    /** The camera's position on each frame. */
    default Points path(Track followed, int frames) {
        Actor actor = followed.actor();
        Points path = new Points(frames);
        Vec position = start(followed);
        for (int frame = 0; frame < frames; frame++) {
            if (actor.isOn(frame)) {
                position = follow(followed, frame - actor.firstFrame(), position);
            }
            path.add(position);
        }
        return path;
    }
}
