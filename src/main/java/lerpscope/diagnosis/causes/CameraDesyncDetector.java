package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.Interval;
import lerpscope.analysis.segments.Segments;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.diagnosis.detector.Visibility;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** The actor is blended, and the camera moves with the ticks, so the actor shakes on screen. */
final class CameraDesyncDetector implements Detector {

    /** A camera that moves in the tick loop sets off again this often in a window, at the least. */
    private static final int FEWEST_RESTARTS = 2;

    @Override
    public Cause cause() {
        return Cause.CAMERA_DESYNC;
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

    /** A camera that steps by a pixel flips the sprite just as rounding does. */
    @Override
    public Set<Cause> outranks() {
        return Set.of(Cause.PIXEL_SNAPPING);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        TrackAnalysis analysis = window.analysis();
        int[] samples = window.window().where(sample -> isPlain(window, sample));
        IntFunction<Vec> cameraStride = sample -> window.camera().strideOn(analysis.frameOf(sample));
        if (samples.length < Tolerances.FEWEST_SAMPLES
                || stepsWithTheTicks(window, samples)
                || !(waitsForTicks(analysis, cameraStride, samples)
                        || followsTickPosition(window, cameraStride, samples))) {
            return Optional.empty();
        }
        return window.extentOf(
                        samples,
                        sample -> cameraStride
                                .apply(sample)
                                .distanceTo(analysis.track().movement(sample)))
                .filter(shake -> canBeSeen(analysis.track(), cameraStride, samples)
                        && !Visibility.isUnderAPixel(window, shake.size()))
                .map(shake -> new Evidence(
                        shake,
                        Evidence.SUPPORT_A_FRAME * samples.length,
                        true,
                        false,
                        (actor, extent, values) -> "The camera moves with the ticks, while " + actor + " is blended."));
    }

    /** A camera that moves with the ticks is in step with an actor that is not blended either. */
    private static boolean stepsWithTheTicks(SuspectWindow window, int[] samples) {
        return window.alignment()
                .filter(alignment -> Arrays.stream(samples)
                        .allMatch(sample -> !alignment.segments().leavesTickPath(sample)
                                && alignment.distanceFromNewest(sample)
                                        <= alignment.quantization().tolerance()))
                .isPresent();
    }

    /** A camera that has hardly begun to follow can be very uneven, by far too little to see beside its target. */
    private static boolean canBeSeen(Track target, IntFunction<Vec> cameraStride, int[] samples) {
        double[] changes = Arrays.stream(samples)
                .mapToDouble(sample -> cameraStride.apply(sample).distanceTo(cameraStride.apply(sample - 1)))
                .sorted()
                .toArray();
        return changes[changes.length - 2 * FEWEST_RESTARTS]
                > Tolerances.VISIBLE_STEP_FRACTION
                        * Arrays.stream(samples)
                                .mapToDouble(target::stride)
                                .average()
                                .orElseThrow();
    }

    /** An actor that is uneven itself makes its camera uneven, whatever the camera follows. */
    private static boolean followsTickPosition(SuspectWindow window, IntFunction<Vec> cameraStride, int[] samples) {
        return !window.isUneven()
                && window.alignment()
                        .filter(alignment -> CameraRegression.followsTickPosition(alignment, cameraStride, samples))
                        .isPresent();
    }

    /** Away from stops and jumps, where a camera does whatever its game likes. */
    private static boolean isPlain(SuspectWindow window, int sample) {
        Segments segments = window.analysis().segments();
        if (sample < 2
                || segments.isStopped(sample)
                || segments.isStopped(sample - 1)
                || segments.isIn(Interval.Kind.JUMP, sample)) {
            return false;
        }
        return window.alignment()
                .map(alignment -> !alignment.clock().isOverdue(sample - 1)
                        && IntStream.rangeClosed(
                                        Math.max(0, alignment.path().pointOf(sample) - 2),
                                        alignment.path().pointOf(sample))
                                .noneMatch(alignment.steps()::isJump))
                .orElse(true);
    }

    /** The camera travels one way in fits and starts, and the actor covers a visible part of its way while it stands. */
    private static boolean waitsForTicks(TrackAnalysis analysis, IntFunction<Vec> cameraStride, int[] samples) {
        Track track = analysis.track();
        int[] moves = Arrays.stream(samples)
                .filter(sample -> cameraStride.apply(sample).length() > 0)
                .toArray();
        // Rounding makes a slow camera move in fits too, but by one unit at a time.
        long restarts = Arrays.stream(moves)
                .skip(1)
                .filter(sample -> cameraStride.apply(sample - 1).length() == 0
                        && cameraStride.apply(sample).largestCoordinate()
                                > analysis.quantization().tolerance() / 2)
                .count();
        long onwards = IntStream.range(1, moves.length)
                .filter(index -> cameraStride.apply(moves[index]).dot(cameraStride.apply(moves[index - 1])) > 0)
                .count();
        if (restarts < FEWEST_RESTARTS || onwards < 0.75 * (moves.length - 1)) {
            return false;
        }
        int[] between = Arrays.stream(samples)
                .filter(sample -> sample >= moves[0] && sample <= moves[moves.length - 1])
                .toArray();
        double whileStill = Arrays.stream(between)
                .filter(sample -> cameraStride.apply(sample).length() == 0)
                .mapToDouble(track::stride)
                .sum();
        return whileStill
                > Tolerances.VISIBLE_STEP_FRACTION
                        * Arrays.stream(between).mapToDouble(track::stride).sum();
    }
}
