package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.TickPath;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.diagnosis.detector.Visibility;
import lerpscope.diagnosis.detector.Zigzag;

/**
 * A move is worked out on every frame and handed to the body on ticks, as by an idle animation of a body that is synced
 * to physics. Each step then holds as many frames as fell into its tick, and a correct blend draws that unevenness.
 */
final class FrameSizedStepsDetector implements Detector {
    /** Per second of frames, the steps must be this many times as even as they are per tick. */
    private static final double EVENNESS_RATIO = 3;

    /** The body gets the move on the next tick, or the physics server hands it back on the one after. */
    private static final int MOST_TICKS_LATE = 1;

    @Override
    public Cause cause() {
        return Cause.MOVED_BETWEEN_TICKS;
    }

    @Override
    public Symptom symptom() {
        return Symptom.UNEVEN_STEPS;
    }

    @Override
    public List<Requirement> needs() {
        return List.of(Requirement.SIMULATED_POSITIONS);
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.STRIDE_CV);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        return window.alignment()
                .filter(alignment -> isBlended(window, alignment))
                .flatMap(alignment -> examine(window, alignment));
    }

    /** A game with a variable step has such steps too, and draws each as it comes. */
    private static boolean isBlended(SuspectWindow window, PathAlignment alignment) {
        return alignment.usualLagTicks(window.window().from()) >= Tolerances.SHORTEST_LAG_TICKS
                && window.window().samples().allMatch(alignment.segments()::isSteady);
    }

    private static Optional<Evidence> examine(SuspectWindow window, PathAlignment alignment) {
        TrackAnalysis analysis = window.analysis();
        TickPath path = alignment.path();
        int[] arrivals = window.window().where(path::arrivesOn);
        int first = MOST_TICKS_LATE + 1;
        if (arrivals.length < first + Tolerances.FEWEST_SAMPLES) {
            return Optional.empty();
        }
        IntToDoubleFunction perTick = index -> path.speed(path.pointOf(arrivals[index]));
        double roughness = roughness(perTick, first, arrivals.length);
        boolean keepsToFrames = IntStream.rangeClosed(0, MOST_TICKS_LATE).anyMatch(late -> {
            IntToDoubleFunction perSecond = index ->
                    path.point(path.pointOf(arrivals[index])).distanceTo(path.point(path.pointOf(arrivals[index]) - 1))
                            / (analysis.seconds(arrivals[index - late]) - analysis.seconds(arrivals[index - late - 1]));
            double left = roughness(perSecond, first, arrivals.length);
            return EVENNESS_RATIO * left < roughness && left < Tolerances.EVEN_STRIDE_CV;
        });
        IntToDoubleFunction swing =
                sample -> Math.abs(path.speed(path.pointOf(sample)) - path.speed(path.pointOf(sample) - 1));
        Optional<Extent> extent = window.extentOf(arrivals, swing);
        return extent.filter(found -> keepsToFrames
                        && roughness > Tolerances.STRIDE_CV_LIMIT
                        && found.size() > alignment.quantization().tolerance()
                        && !zigzags(alignment, arrivals)
                        && !Visibility.isUnderAPixel(window, found.size()))
                .map(
                        found -> new Evidence(
                                found,
                                Evidence.SUPPORT_A_FRAME * window.window().length(),
                                true,
                                false,
                                (actor, all, values) -> actor + " moves on ticks, but by steps that differ by up to "
                                        + actor.distance(all.size())
                                        + ": each holds as many frames as fell into its tick. The move is worked out on frames."));
    }

    /** A body that swings from side to side on every other tick can keep time with the frames by chance. */
    private static boolean zigzags(PathAlignment alignment, int[] arrivals) {
        long swings = Arrays.stream(arrivals)
                .filter(sample -> Zigzag.on(alignment, alignment.path().pointOf(sample)) > 0)
                .count();
        return 2 * swings > arrivals.length;
    }

    /** How far each value is from the middle of its neighbours, as a fraction of the values. Acceleration adds nothing. */
    private static double roughness(IntToDoubleFunction value, int from, int until) {
        double bends = 0;
        double sum = 0;
        for (int index = from + 1; index + 1 < until; index++) {
            double own = value.applyAsDouble(index);
            bends += Math.abs(own - (value.applyAsDouble(index - 1) + value.applyAsDouble(index + 1)) / 2);
            sum += own;
        }
        return bends / sum;
    }
}
