package lerpscope.diagnosis.naming;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.screen.Rhythm;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.detector.SuspectTrack;
import lerpscope.diagnosis.findings.Appearance;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** An actor cuts to a new place, and the camera that follows it is blended through the jump. */
public final class CameraSlides {
    /** A blended camera has arrived within this many ticks. One that takes longer is damped, and travels on purpose. */
    private static final double ARRIVAL_TICKS = 1.1;

    /** A level's edge or a dead zone keeps the camera from going just as far as its target. */
    private static final double LEAST_FRACTION_OF_JUMP = 0.5;

    private CameraSlides() {}

    public static List<Fault> after(SuspectTrack actor) {
        Points camera = actor.scene().recording().camera();
        PathAlignment alignment = actor.analysis().alignment();
        if (camera == null || alignment == null) {
            return List.of();
        }
        return Arrays.stream(alignment.path().arrivalsWhere(sample -> cutsOn(alignment, sample)))
                .mapToObj(cut -> slideAfter(cut, actor, alignment, camera))
                .flatMap(Optional::stream)
                .toList();
    }

    /** Whether a sample brings a teleport, and is drawn at its far end. */
    private static boolean cutsOn(PathAlignment alignment, int sample) {
        return alignment.steps().isTeleport(alignment.path().pointOf(sample))
                && alignment.distanceFromNewest(sample)
                        < Tolerances.VISIBLE_STEP_FRACTION * alignment.track().stride(sample);
    }

    private static Optional<Fault> slideAfter(int cut, SuspectTrack actor, PathAlignment alignment, Points camera) {
        Track track = alignment.track();
        int firstFrame = track.actor().firstFrame();
        int arrived = cut;
        while (arrived + 2 < track.samples() && alignment.clock().ticksBetween(cut, arrived) < ARRIVAL_TICKS) {
            arrived++;
        }
        Vec from = camera.get(firstFrame + cut - 1);
        Vec to = camera.get(firstFrame + arrived);
        double length = from.distanceTo(to);
        double margin = Tolerances.STEP_END_FRACTION
                + 2 * alignment.path().speedBeside(alignment.path().pointOf(cut)) / length;
        boolean sweeps = IntStream.range(firstFrame + cut, firstFrame + arrived)
                .mapToDouble(frame -> camera.get(frame).fractionBetween(from, to))
                .anyMatch(fraction -> fraction > margin && fraction < 1 - margin);
        boolean settles = arrived + 1 < track.samples()
                && camera.stepTo(firstFrame + arrived + 1)
                        <= 2 * track.stride(arrived + 1) + Tolerances.STEP_END_FRACTION / 10 * length;
        // A camera that follows another actor may happen to go the same way, but at its usual pace.
        boolean leaps =
                length > Tolerances.TELEPORT_RATIO / 2 * camera.stepTo(firstFrame + cut - 1) * (arrived + 1 - cut);
        return sweeps
                        && settles
                        && leaps
                        && to.minus(from).dot(track.movement(cut))
                                > LEAST_FRACTION_OF_JUMP * Statistics.square(track.stride(cut))
                ? Optional.of(Fault.ofEvent(
                        Recording.CAMERA,
                        Cause.TELEPORT_SLIDE,
                        Layer.FOLLOW,
                        new Frames(firstFrame + cut, firstFrame + arrived),
                        new Appearance(
                                Appearance.Kind.STREAKS,
                                actor.analysis().jitter().motion().pixels(length, cut),
                                actor.scene().estimatesPixels(),
                                0,
                                Rhythm.ONCE),
                        "The camera is blended through the jump when " + track.name() + " cuts to a new place."))
                : Optional.empty();
    }
}
