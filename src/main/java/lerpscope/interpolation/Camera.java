package lerpscope.interpolation;

import java.util.List;
import lerpscope.recording.Actor;
import lerpscope.recording.Kind;
import lerpscope.recording.Points;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.CameraMode;

/** The camera's position on each frame. It follows the player, or the first actor where there is none. */
final class Camera {
    private Camera() {}

    static Points follow(CameraMode mode, List<Track> tracks, int frames) {
        Track followed = tracks.stream()
                .filter(track -> track.actor().log().kind() == Kind.PLAYER)
                .findFirst()
                .orElse(tracks.get(0));
        Actor actor = followed.actor();
        Points camera = new Points(frames);
        Vec position = mode == CameraMode.FIXED ? Vec.ZERO : followed.drawn().get(0);
        for (int frame = 0; frame < frames; frame++) {
            int sample = frame - actor.firstFrame();
            if (mode == CameraMode.DRAWN && actor.isOn(frame)) {
                position = followed.drawn().get(sample);
            } else if (mode == CameraMode.TICK
                    && actor.isOn(frame)
                    && !followed.frozen().get(sample)) {
                position = actor.simulated(sample);
            }
            camera.add(position);
        }
        return camera;
    }
}
