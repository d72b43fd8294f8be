package lerpscope.diagnosis.causes;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.numeric.Statistics;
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

/** An actor at rest is drawn over its last step again on every tick. */
final class StaleSegmentDetector implements Detector {
    /** Its place along the step must follow α this closely. Rounding and a clock that is a frame off cost the rest. */
    private static final double LEAST_CORRELATION = 0.85;

    @Override
    public Cause cause() {
        return Cause.STALE_SEGMENT;
    }

    @Override
    public Symptom symptom() {
        return Symptom.SHAKE_AT_REST;
    }

    @Override
    public List<Requirement> needs() {
        return List.of(Requirement.SIMULATED_POSITIONS, Requirement.STOP);
    }

    /** The jump from the stale step to the next real one is an uneven stride. */
    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.STANDING_JITTER, Measure.STRIDE_CV);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        return window.alignment().flatMap(alignment -> examine(window, alignment));
    }

    private static Optional<Evidence> examine(SuspectWindow window, PathAlignment alignment) {
        TickPath path = alignment.path();
        BitSet allShakes = window.analysis().metrics().standing().shakesAtRest();
        int[] shakes = window.window().within(allShakes).toArray();
        int length = window.window().length();
        // The shaking is followed past the window's end, so that a rest which starts late in it still shows its rhythm.
        int[] rest = IntStream.range(
                        shakes[0] - 1, Math.max(shakes[0] + 1, allShakes.previousSetBit(shakes[0] + length)))
                .takeWhile(sample -> path.speed(path.pointOf(sample)) == 0)
                .filter(sample -> !alignment.segments().isFrozen(sample)
                        && !alignment.clock().isOverdue(sample))
                .toArray();
        boolean ticksCounted = window.omissions().tickNumbers();
        return LastStep.before(alignment, shakes[0])
                .filter(step -> step.holdsMost(rest) && step.retreats(rest) > 0)
                .map(step -> Evidence.seen(
                        window.extentOf(shakes, alignment.track()::stride).orElseThrow(),
                        rest.length >= Tolerances.FEWEST_SAMPLES
                                && step.retreats(rest) > 1
                                && followsAlpha(alignment, step, rest),
                        (actor, extent, values) -> describe(actor, extent, ticksCounted)));
    }

    private static String describe(Subject actor, Extent extent, boolean ticksCounted) {
        return actor
                + " stands still in the simulation, but is drawn over its last step again on every tick. It moves on "
                + Words.count(extent.count(), "tick") + ", by up to " + actor.distance(extent.size()) + " a frame."
                + (ticksCounted
                        ? " If the game was paused then, the cause is " + Cause.PAUSED_JITTER.id()
                                + ", which looks the same without a tick column."
                        : "");
    }

    /** A buffer shifts the phase of α, and so does an α that is a frame old. */
    private static boolean followsAlpha(PathAlignment alignment, LastStep step, int[] samples) {
        return Stream.<IntToDoubleFunction>of(
                        alignment.clock()::sinceTick,
                        sample -> alignment.expectedTick(sample) - Math.floor(alignment.expectedTick(sample)),
                        sample -> alignment.clock().sinceTick(Math.max(0, sample - 1)))
                .anyMatch(alpha -> Statistics.correlation(samples, alpha, step::fraction) > LEAST_CORRELATION);
    }
}
