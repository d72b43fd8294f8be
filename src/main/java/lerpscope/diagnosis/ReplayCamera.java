package lerpscope.diagnosis;

import java.util.Arrays;
import java.util.stream.IntStream;
import lerpscope.measure.Medians;
import lerpscope.recording.Actor;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.CameraMode;
import org.jspecify.annotations.Nullable;

/** The camera of a replay: it follows the actor that the game's followed, or else goes the way that the game's went. */
record ReplayCamera(Recording recorded, @Nullable Following following) {
    boolean follows() {
        return following != null;
    }

    Recording on(Recording redrawn, CameraMode mode) {
        Points old = recorded.camera();
        if (old != null && following != null && mode != CameraMode.FIXED) {
            Track followed = redrawn.tracks().get(recorded.tracks().indexOf(following.track()));
            return new Recording(redrawn.history(), redrawn.tracks(), follow(followed, mode, old, following));
        }
        return mode == CameraMode.FIXED && following == null
                ? new Recording(redrawn.history(), redrawn.tracks(), old)
                : redrawn;
    }

    private static Points follow(Track followed, CameraMode mode, Points old, Following following) {
        Actor actor = followed.actor();
        Vec offset = usualOffset(following.track(), old);
        Points camera = new Points(old.size());

        for (int frame = 0; frame < old.size(); frame++) {
            int sample = frame - actor.firstFrame();
            if (actor.isOn(frame)) {
                Vec target = mode == CameraMode.TICK
                        ? actor.simulated(sample)
                        : followed.drawn().get(sample);
                camera.add(target.plus(offset));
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
                axis -> Medians.of(
                        IntStream.range(0, track.samples())
                                .mapToDouble(sample -> camera.get(track.actor().firstFrame() + sample)
                                        .minus(track.drawn().get(sample))
                                        .along(axis))
                                .toArray(),
                        track.samples()));
        return new Vec(median[0], median[1], median[2]);
    }
}
