package lerpscope.replay;

import java.util.Arrays;
import lerpscope.analysis.camera.CameraTargets;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.recording.Actor;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.CameraMode;
import org.jspecify.annotations.Nullable;

/** The camera of a replay: it follows the actor that the game's followed, or else goes the way that the game's went. */
record ReplayCamera(Recording recorded, @Nullable Track target) {
    static ReplayCamera of(Recording recorded) {
        return new ReplayCamera(
                recorded,
                recorded.cameraTrack()
                        .flatMap(camera -> CameraTargets.of(recorded, camera).usualTarget())
                        .orElse(null));
    }

    boolean follows() {
        return target != null;
    }

    Recording on(Recording redrawn, CameraMode mode) {
        Points old = recorded.camera();
        if (old != null && target != null && mode != CameraMode.FIXED) {
            Track followed = redrawn.tracks().get(recorded.tracks().indexOf(target));
            return new Recording(
                    redrawn.history(), redrawn.tracks(), follow(followed, mode, old, usualOffset(target, old)));
        }
        return mode == CameraMode.FIXED && target == null
                ? new Recording(redrawn.history(), redrawn.tracks(), old)
                : redrawn;
    }

    private static Points follow(Track followed, CameraMode mode, Points old, Vec offset) {
        Actor actor = followed.actor();
        Points camera = new Points(old.size());
        for (int frame = 0; frame < old.size(); frame++) {
            int sample = frame - actor.firstFrame();
            if (actor.isOn(frame)) {
                Vec position = mode == CameraMode.TICK
                        ? actor.simulated(sample)
                        : followed.drawn().get(sample);
                camera.add(position.plus(offset));
            } else {
                camera.add(old.get(frame));
            }
        }
        return camera;
    }

    private static Vec usualOffset(Track track, Points camera) {
        double[] median = new double[3];
        Arrays.setAll(
                median,
                axis -> Statistics.median(
                        0,
                        track.samples(),
                        sample -> camera.get(track.actor().firstFrame() + sample)
                                .minus(track.drawn().get(sample))
                                .along(axis)));
        return new Vec(median[0], median[1], median[2]);
    }
}
