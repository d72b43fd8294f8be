package lerpscope.diagnosis.causes;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.metrics.Measure;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.diagnosis.detector.Visibility;
import lerpscope.recording.Vec;

/** The camera takes its target's drawn position of the frame before, so the target shakes whenever frames are uneven. */
final class LateCameraDetector implements Detector {
    @Override
    public Cause cause() {
        return Cause.LATE_FOLLOWER;
    }

    @Override
    public Symptom symptom() {
        return Symptom.UNEVEN_CAMERA;
    }

    @Override
    public List<Requirement> needs() {
        return List.of(Requirement.CAMERA, Requirement.MOVING_CAMERA);
    }

    @Override
    public Set<Measure> explains() {
        return Set.of();
    }

    /** Behind an actor that is not blended, a late camera also moves while the actor stands. */
    @Override
    public Set<Cause> outranks() {
        return Set.of(Cause.CAMERA_DESYNC, Cause.PIXEL_SNAPPING);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        TrackAnalysis analysis = window.analysis();
        int from = Math.max(3, window.window().from());
        int until = window.window().until();
        IntFunction<Vec> camera = window.camera()::strideOn;
        double support = LateFollower.support(
                camera, LateFollower.movementOf(analysis.track()), analysis.frameOf(from), analysis.frameOf(until));
        if (support == 0) {
            return Optional.empty();
        }
        return window.extentOf(
                        IntStream.range(from, until).toArray(),
                        sample -> camera.apply(analysis.frameOf(sample))
                                .distanceTo(analysis.track().movement(sample)))
                .filter(shake -> !Visibility.isUnderAPixel(window, shake.size()))
                .map(shake -> new Evidence(
                        shake,
                        support,
                        true,
                        false,
                        (actor, extent, values) -> "The camera repeats the movement of " + actor
                                + " one frame late, which shows whenever frames or strides are uneven."));
    }
}
