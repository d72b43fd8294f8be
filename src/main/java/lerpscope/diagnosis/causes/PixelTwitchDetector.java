package lerpscope.diagnosis.causes;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.TickPath;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.Subject;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;

/** A standing sprite twitches by a pixel, because a float blend of equal ends falls just short and is truncated. */
final class PixelTwitchDetector implements Detector {
    /** A standing sprite has no reason to move at all, so each twitch counts, and three are proof. */
    private static final double SUPPORT_A_TWITCH = Evidence.PROOF / 2.9;

    @Override
    public Cause cause() {
        return Cause.PIXEL_SNAPPING;
    }

    @Override
    public Symptom symptom() {
        return Symptom.ON_PIXEL_GRID;
    }

    @Override
    public List<Requirement> needs() {
        return List.of();
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.STANDING_JITTER);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        return window.alignment()
                .filter(PixelTwitchDetector::isInPixels)
                .flatMap(alignment -> window.extentOf(
                        window.window()
                                .where(sample -> twitchesOn(alignment, sample, 0) || twitchesOn(alignment, sample, 1)),
                        sample -> 1))
                .map(twitches -> new Evidence(
                        twitches, SUPPORT_A_TWITCH * twitches.count(), true, false, PixelTwitchDetector::describe));
    }

    private static String describe(Subject actor, Extent twitches, MetricValues values) {
        return actor + " twitches by a pixel, " + Words.count(twitches.count(), "time")
                + ", where its simulated position does not change. A blend of equal ends can fall just short, and is then truncated.";
    }

    /** An actor that creeps by a whole number or less on a tick is not in pixels, but in a coarse log. */
    private static boolean isInPixels(PathAlignment alignment) {
        TickPath path = alignment.path();
        boolean creeps = path.usualStep() <= Tolerances.ONE_PIXEL && path.lastMove(path.size() - 1) > 0;
        return alignment.quantization().grid() == Quantization.Grid.SNAPPED
                || (alignment.quantization().isOnPixels() && !creeps);
    }

    /** Whether it moves one pixel away from its place, along an axis on which the picture has played out its last step. */
    private static boolean twitchesOn(PathAlignment alignment, int sample, int axis) {
        TickPath path = alignment.path();
        double unit = alignment.quantization().positionUnit();
        int newest = path.pointOf(sample);
        double move = alignment.track().movement(sample).along(axis);
        double away =
                alignment.track().drawn().get(sample).minus(path.point(newest)).along(axis);
        if (Math.abs(Math.abs(move) - unit) > unit / 10
                || Math.abs(away) <= Math.abs(away - move)
                || Math.abs(away) > Tolerances.ONE_PIXEL * unit) {
            return false;
        }
        int step = newest;
        while (step > 0
                && newest - step < alignment.clock().rate()
                && path.velocity(step).along(axis) == 0) {
            step--;
        }
        // A stale segment replays the last step, which looks the same where that was a pixel long.
        double lastStep = Math.abs(path.velocity(step).along(axis));
        return newest - step > Math.ceil(alignment.usualLagTicks(sample))
                && (lastStep == 0 || lastStep > Tolerances.ONE_PIXEL * unit);
    }
}
