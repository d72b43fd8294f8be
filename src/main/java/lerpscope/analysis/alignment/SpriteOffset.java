package lerpscope.analysis.alignment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Points;
import lerpscope.recording.TickLog;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Takes out the constant offset at which many games draw a sprite from its body, such as its corner from its centre. */
public final class SpriteOffset {

    /** Most frames must agree on it. Two writers, who take turns, do not reach this fraction. */
    private static final double LEAST_AGREEMENT = 0.6;

    /** A lag makes an offset along the way, so at least this fraction of those frames must have it beside the way. */
    private static final double LEAST_SIDEWAYS = 0.25;

    /** Each round of the fit to the steps about halves its error. */
    private static final int ROUNDS = 40;

    /** That fit goes by this fraction of the frames, the nearest, which leaves out freezes and jumps. */
    private static final double FITTED_FRACTION = 0.8;

    /** One frame, with the step of its newest tick and the α that a correct blend has on it. */
    private record Probe(Vec drawn, Vec from, Vec to, double alpha) {
        Vec offsetFromCorrectBlend() {
            return drawn.minus(from.towards(to, alpha));
        }

        /** From the nearest place on the step to the body, if the sprite has this offset. */
        Vec besideStep(Vec offset) {
            Vec body = drawn.minus(offset);
            return body.minus(from.towards(to, Statistics.clamp(body.fractionBetween(from, to), 0, 1)));
        }

        /** Float arithmetic can cost more than the file's digits show, so a small part of the step is allowed too. */
        boolean isOnStep(Vec offset, double tolerance) {
            return besideStep(offset).length() <= tolerance + Tolerances.STEP_END_FRACTION * from.distanceTo(to);
        }

        boolean movesAcross(Vec offset) {
            return Math.abs(offset.dot(to.minus(from).withLength(1))) < offset.length() / 2 * Math.sqrt(3);
        }
    }

    private SpriteOffset() {}

    /** The track as it would be drawn without the offset; itself where it has none. */
    public static Track removedFrom(Track track, TrackClock clock, double tolerance) {
        List<Probe> probes = new ArrayList<>();
        for (int sample : Indexes.spread(track.samples(), Tolerances.PROBES)) {
            if (track.actor().newestEntry()[sample] > 0) {
                probes.add(probe(track, clock, sample));
            }
        }
        return offsetOf(probes, tolerance).map(offset -> without(track, offset)).orElse(track);
    }

    private static Optional<Vec> offsetOf(List<Probe> probes, double tolerance) {
        IntToDoubleFunction median = axis -> Statistics.median(
                0,
                probes.size(),
                index -> probes.get(index).offsetFromCorrectBlend().along(axis));
        Vec usual = new Vec(median.applyAsDouble(0), median.applyAsDouble(1), median.applyAsDouble(2));
        if (probes.size() < Tolerances.FEWEST_SAMPLES || usual.length() <= 2 * tolerance) {
            return Optional.empty();
        }
        if (isAgreedOn(usual, probes, probe -> probe.offsetFromCorrectBlend().distanceTo(usual) <= tolerance)) {
            return Optional.of(usual);
        }
        // A wrong α moves the body along its step. The offset then shows against the step, and not against a correct
        // blend.
        int onStep = Indexes.count(0, probes.size(), index -> probes.get(index).isOnStep(Vec.ZERO, tolerance));
        if (onStep < LEAST_AGREEMENT * probes.size()) {
            Vec fitted = fittedToSteps(probes, usual);
            double step = Indexes.sum(
                            0, probes.size(), index -> probes.get(index).from.distanceTo(probes.get(index).to))
                    / probes.size();
            if (fitted.length() > 2 * tolerance + Tolerances.VISIBLE_STEP_FRACTION * step
                    && isAgreedOn(fitted, probes, probe -> probe.isOnStep(fitted, tolerance))) {
                return Optional.of(fitted);
            }
        }
        // A curved blend, or a clock that is known only roughly, leaves the body a little off both.
        double slack = Tolerances.VISIBLE_STEP_FRACTION * usual.length();
        return Optional.of(usual)
                .filter(any -> isAgreedOn(
                        usual, probes, probe -> probe.offsetFromCorrectBlend().distanceTo(usual) < slack));
    }

    private static boolean isAgreedOn(Vec offset, List<Probe> probes, Predicate<Probe> agrees) {
        int[] agreeing = Indexes.where(0, probes.size(), index -> agrees.test(probes.get(index)));
        int sideways = Indexes.count(
                0, agreeing.length, index -> probes.get(agreeing[index]).movesAcross(offset));
        return agreeing.length >= LEAST_AGREEMENT * probes.size() && sideways >= LEAST_SIDEWAYS * agreeing.length;
    }

    /** Shifts a first guess until it puts the body on its steps. */
    private static Vec fittedToSteps(List<Probe> probes, Vec guess) {
        Vec offset = guess;
        int fitted = (int) (FITTED_FRACTION * probes.size());
        for (int round = 0; round < ROUNDS; round++) {
            Vec[] errors = new Vec[probes.size()];
            double[] lengths = new double[errors.length];
            for (int index = 0; index < errors.length; index++) {
                errors[index] = probes.get(index).besideStep(offset);
                lengths[index] = errors[index].length();
            }
            double longest = Statistics.ranked(lengths, lengths.length, fitted - 1);
            Vec sum = Vec.ZERO;
            for (Vec error : errors) {
                sum = error.length() <= longest ? sum.plus(error) : sum;
            }
            offset = offset.plus(sum.times(1.0 / fitted));
        }
        return offset;
    }

    private static Probe probe(Track track, TrackClock clock, int sample) {
        TickLog log = track.actor().log();
        int entry = track.actor().newestEntry()[sample];
        Vec newest = log.positions().get(entry);
        Vec before =
                newest.towards(log.positions().get(entry - 1), 1.0 / (log.ticks()[entry] - log.ticks()[entry - 1]));
        return new Probe(track.drawn().get(sample), before, newest, Statistics.clamp(clock.sinceTick(sample), 0, 1));
    }

    private static Track without(Track track, Vec offset) {
        Points drawn = new Points(track.samples());
        for (int sample = 0; sample < track.samples(); sample++) {
            drawn.add(track.drawn().get(sample).minus(offset));
        }
        return track.withDrawn(drawn);
    }
}
