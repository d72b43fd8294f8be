package lerpscope.diagnosis;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.measure.Analysis;
import lerpscope.measure.Placement;
import lerpscope.measure.TickPath;
import lerpscope.recording.Track;

/** Finds rests through which an actor is drawn over its last step again on every tick. */
final class StaleSegments {
    private static final int FEWEST_SAMPLES = 5;
    private static final int MOST_SAMPLES = 100;
    private static final double LEAST_CORRELATION = 0.9;

    private final Analysis analysis;
    private final TickPath path;
    private final Peak shakes = new Peak();
    private int rests;
    private int restsOnLastStep;
    private int restsInRhythm;
    private double longestStride;

    private StaleSegments(Analysis analysis) {
        this.analysis = analysis;
        path = analysis.path();
    }

    /** @param limit a stride up to this long is no shake */
    static Optional<Sighting> in(Analysis analysis, double limit) {
        StaleSegments search = new StaleSegments(analysis);
        Track track = analysis.track();
        int restEnd = 0;
        for (int sample : analysis.samplesAtRest()
                .filter(each -> track.stride(each) > limit)
                .toArray()) {
            search.shakes.add(sample, track.stride(sample));
            restEnd = sample < restEnd ? restEnd : search.examine(sample);
        }
        if (2 * search.restsOnLastStep <= search.rests) {
            return Optional.empty();
        }
        return Optional.of(search.shakes.sighting(
                Cause.STALE_SEGMENT,
                track,
                2 * search.restsInRhythm >= search.restsOnLastStep || search.restsInRhythm > 1,
                track.name()
                        + " stands still in the simulation, but is drawn over its last step again on every tick. It moves on "
                        + Words.count(search.shakes.count, "tick") + ", by up to "
                        + Words.units(Math.max(search.longestStride, search.shakes.size)) + " a frame."));
    }

    /** Looks at the rest from this sample on, and returns where it ends. */
    private int examine(int from) {
        int until = from;
        while (until < analysis.track().samples() && path.stepPerTick(path.pointOf(until)) == 0) {
            until++;
        }
        Placement placement = analysis.placement();
        int[] samples = IntStream.range(from - 1, until)
                .filter(sample -> !placement.isFrozen(sample) && !placement.isOverdue(sample))
                .limit(MOST_SAMPLES)
                .toArray();
        Optional<LastStep> step =
                LastStep.before(analysis, from).filter(last -> last.holdsMost(Arrays.stream(samples)));
        rests++;
        Arrays.stream(samples)
                .filter(sample -> sample >= from)
                .forEach(sample ->
                        longestStride = Math.max(longestStride, analysis.track().stride(sample)));
        if (step.isPresent() && step.get().retreats(samples) > 0) {
            restsOnLastStep++;
            restsInRhythm += samples.length >= FEWEST_SAMPLES
                            && step.get().retreats(samples) > 1
                            && followsAlpha(step.get(), samples)
                    ? 1
                    : 0;
        }
        return until;
    }

    /** A buffer shifts the phase of α, and so does an α that is a frame old. */
    private boolean followsAlpha(LastStep step, int[] samples) {
        Placement placement = analysis.placement();
        return Stream.<IntToDoubleFunction>of(
                        placement::sinceTick,
                        sample -> placement.expectedTick(sample) - Math.floor(placement.expectedTick(sample)),
                        sample -> placement.sinceTick(Math.max(0, sample - 1)))
                .anyMatch(alpha -> correlation(samples, alpha, step::share) > LEAST_CORRELATION);
    }

    private static double correlation(int[] samples, IntToDoubleFunction one, IntToDoubleFunction other) {
        double[] x = centred(samples, one);
        double[] y = centred(samples, other);
        return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y));
    }

    private static double[] centred(int[] samples, IntToDoubleFunction value) {
        double mean = Arrays.stream(samples).mapToDouble(value).average().orElse(0);
        return Arrays.stream(samples)
                .mapToDouble(sample -> value.applyAsDouble(sample) - mean)
                .toArray();
    }

    private static double dot(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(index -> one[index] * other[index])
                .sum();
    }
}
