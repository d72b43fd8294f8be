package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import lerpscope.analysis.channels.Channel;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectTrack;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** The camera's angle, or a camera that follows no logged actor, steps on the tick. */
final class CameraStepsDetector implements Detector {
    /** Steps of one move differ by less than this fraction, and those of a shake that is driven by the tick by more. */
    private static final double SAME_MOVE = 0.5;

    private static final int FEWEST_STEPS = 3;

    private final boolean isForUnblendedScenes;

    private CameraStepsDetector(boolean isForUnblendedScenes) {
        this.isForUnblendedScenes = isForUnblendedScenes;
    }

    static CameraStepsDetector besideSmoothActors() {
        return new CameraStepsDetector(false);
    }

    /** Where no actor is blended either, the camera is not out of step, and one fix mends all. */
    static CameraStepsDetector besideUnblendedActors() {
        return new CameraStepsDetector(true);
    }

    @Override
    public Cause cause() {
        return isForUnblendedScenes ? Cause.NO_INTERPOLATION : Cause.CAMERA_DESYNC;
    }

    @Override
    public Symptom symptom() {
        return Symptom.WRONG_BLEND;
    }

    @Override
    public boolean examines(SuspectTrack suspect) {
        return suspect.isCamera() && suspect.scene().isUnblended() == isForUnblendedScenes;
    }

    @Override
    public List<Requirement> needs() {
        return List.of();
    }

    @Override
    public Set<Measure> explains() {
        return Set.of();
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        Track camera = window.analysis().track();
        int[] newestTick = window.analysis().timeline().newestTick();
        int middle = (window.window().from() + window.window().until()) / 2;
        if (window.suspect().channel() == Channel.POSITION && window.camera().hasTargetOn(middle)) {
            return Optional.empty();
        }
        // The camera's samples are the frames.
        IntUnaryOperator ticks = frame -> frame == 0 ? 0 : newestTick[frame] - newestTick[frame - 1];
        // A mouse's few moves can fall on frames with a tick by chance, so the neighbouring windows must agree.
        int[] steps = window.around(1).where(frame -> camera.stride(frame) > 0);
        if (steps.length <= FEWEST_STEPS || Arrays.stream(steps).anyMatch(frame -> ticks.applyAsInt(frame) == 0)) {
            return Optional.empty();
        }
        IntFunction<Vec> velocity = index -> camera.movement(steps[index]).times(1.0 / ticks.applyAsInt(steps[index]));
        int[] alike = IntStream.range(1, steps.length)
                .filter(index -> newestTick[steps[index] - 1] == newestTick[steps[index - 1]])
                .filter(index -> change(velocity.apply(index - 1), velocity.apply(index)) < SAME_MOVE)
                .toArray();
        // Where every frame brings a tick, the steps must keep to the number of ticks and not to the frames' lengths.
        FrameTimeline timeline = window.analysis().timeline();
        IntToDoubleFunction byTick = index -> change(velocity.apply(index - 1), velocity.apply(index));
        IntToDoubleFunction bySecond = index -> change(
                camera.movement(steps[index - 1]).times(1.0 / timeline.lengthNanos(steps[index - 1])),
                camera.movement(steps[index]).times(1.0 / timeline.lengthNanos(steps[index])));
        long telling = Arrays.stream(alike)
                        .filter(index -> steps[index] - steps[index - 1] > 1
                                || bySecond.applyAsDouble(index)
                                        > 2 * byTick.applyAsDouble(index) + 2 * Tolerances.STRIDE_CV_LIMIT)
                        .count()
                - IntStream.range(1, steps.length)
                        .filter(index -> steps[index] - steps[index - 1] == 1
                                && byTick.applyAsDouble(index)
                                        > 2 * bySecond.applyAsDouble(index) + Tolerances.STRIDE_CV_LIMIT)
                        .count();
        return telling >= FEWEST_STEPS - 1 && alike.length >= FEWEST_STEPS && 2 * alike.length > steps.length - 1
                ? Optional.of(Evidence.seen(
                        window.unevenExtent(),
                        true,
                        (subject, extent, values) ->
                                "The " + subject + " changes only with the ticks, and is not blended."))
                : Optional.empty();
    }

    private static double change(Vec before, Vec after) {
        return before.distanceTo(after) / after.length();
    }
}
