package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.screen.ScreenMotion;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** On every frame the camera is turned to look at an actor's tick position, while the actor is drawn blended. */
final class CameraAimDetector implements Detector {
    /** As the camera sees them, the drawn position must jerk this many times as much as the tick position. */
    private static final double JERK_RATIO = 3;

    @Override
    public Cause cause() {
        return Cause.CAMERA_DESYNC;
    }

    @Override
    public Symptom symptom() {
        return Symptom.TURNING_CAMERA;
    }

    @Override
    public boolean blamesCamera() {
        return true;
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
    public Set<Cause> outranks() {
        return Set.of(Cause.PIXEL_SNAPPING);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        TrackAnalysis analysis = window.analysis();
        Track track = analysis.track();
        int[] samples = window.window()
                .where(sample -> sample >= 2
                        && IntStream.rangeClosed(sample - 2, sample).allMatch(analysis.segments()::isSteady));
        if (samples.length < Tolerances.FEWEST_SAMPLES || window.isUneven()) {
            return Optional.empty();
        }
        ScreenMotion screen = window.suspect().screen();
        IntToDoubleFunction drawnJerk =
                jerkInDegrees(sample -> screen.inCameraSpace(track.drawn().get(sample), sample));
        IntToDoubleFunction tickJerk =
                jerkInDegrees(sample -> screen.inCameraSpace(track.actor().simulated(sample), sample));
        double usualJerk = upperQuartile(drawnJerk, samples);
        if (usualJerk < Tolerances.VISIBLE_CAMERA_DEGREES
                || usualJerk < JERK_RATIO * upperQuartile(tickJerk, samples)) {
            return Optional.empty();
        }
        return window.extentOf(samples, drawnJerk)
                .map(extent -> new Evidence(
                        extent,
                        Evidence.SUPPORT_A_FRAME * samples.length,
                        true,
                        false,
                        (actor, all, values) ->
                                "The camera looks at the tick position of " + actor + ", which is drawn blended."));
    }

    /** By how much the direction in which something is seen changes its pace on a sample. */
    private static IntToDoubleFunction jerkInDegrees(IntFunction<Vec> offset) {
        IntFunction<Vec> direction = sample -> offset.apply(sample).withLength(1);
        return sample -> Math.toDegrees(direction
                .apply(sample)
                .plus(direction.apply(sample - 2))
                .distanceTo(direction.apply(sample - 1).times(2)));
    }

    /** Only the frames at a tick jerk, and at most rates those are a quarter or more. One cut is fewer. */
    private static double upperQuartile(IntToDoubleFunction value, int[] samples) {
        return Statistics.ranked(
                Arrays.stream(samples).mapToDouble(value).toArray(), samples.length, 3 * samples.length / 4);
    }
}
