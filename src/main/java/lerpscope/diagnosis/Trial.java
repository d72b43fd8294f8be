package lerpscope.diagnosis;

import java.util.EnumMap;
import java.util.Map;
import java.util.stream.DoubleStream;
import lerpscope.measure.Placement;
import lerpscope.measure.TickPath;
import lerpscope.recording.Vec;

/**
 * A burst, drawn again correctly and under each known bug.
 *
 * @param correctError of a correct blend at any lag, as a share of a tick's step
 * @param matches the causes that reproduce it best and about equally well; empty if it is correct or none does
 * @param foresees whether it is drawn ahead of its ticks yet follows their turns, so that the log must be what is late
 */
record Trial(Burst burst, double correctError, Map<Cause, Match> matches, boolean foresees) {
    record Match(Drawing drawing, double error) {}

    /** Errors below this share of a step are the fit's own. */
    private static final double NEGLIGIBLE = 0.003;

    private static final double LOOSEST_MATCH = 0.04;

    /** A bug must leave no more than this share of a correct blend's error. */
    private static final double LEFT_SHARE = 0.2;

    /** Errors within this factor of the best are a tie. */
    private static final double TIE = 1.5;

    /** An α above this on most frames is ahead of the newest tick. */
    private static final double AHEAD = 1.05;

    private static final double UNEVEN_STRIDE = 0.06;
    private static final int FEWEST_UNEVEN = 3;

    /** @param unevenTrack whether the whole track is uneven, so that one uneven stride in the burst is no chance */
    static Trial of(Burst burst, boolean unevenTrack) {
        double correct = correctError(burst);
        if (burst.median(Probe::alpha) > AHEAD) {
            // On a straight line extrapolation is smooth, so being ahead is the fault in itself.
            Drawing ahead = KnownDrawings.extrapolation(burst);
            double error = ahead.error(burst);
            if (error > NEGLIGIBLE && correct < LEFT_SHARE * error) {
                return new Trial(burst, 0, Map.of(), true);
            }
            if (error <= LOOSEST_MATCH) {
                return new Trial(burst, 1, Map.of(Cause.EXTRAPOLATION, new Match(ahead, error)), false);
            }
        }
        Map<Cause, Match> matches = correct < NEGLIGIBLE ? new EnumMap<>(Cause.class) : matches(burst, correct);
        // A clock that is fitted a little wrong also makes errors, but no uneven strides. Only a chase hides in even
        // ones.
        long uneven = unevenStrides(burst);
        boolean even = uneven < (unevenTrack ? 1 : FEWEST_UNEVEN);
        if (even) {
            // With one frame a tick, a constant α is a right picture that a chase can pass for.
            boolean chases = !matches.containsKey(Cause.CONSTANT_ALPHA);
            matches.keySet()
                    .removeIf(cause ->
                            !(cause == Cause.CHASE_SMOOTHING ? chases : cause == Cause.NO_INTERPOLATION && uneven > 0));
        }
        return new Trial(burst, matches.isEmpty() && even ? 0 : correct, matches, false);
    }

    /** Strides that could not be measured count too, and leave the decision to the positions. */
    private static long unevenStrides(Burst burst) {
        double usual = burst.median(probe -> burst.analysis().strideRatio(probe.sample()));
        long unknown = burst.probes().stream()
                .filter(probe -> Double.isNaN(burst.analysis().strideRatio(probe.sample())))
                .count();
        return 2 * unknown > burst.probes().size()
                ? unknown
                : burst.probes().stream()
                        .filter(probe -> Math.abs(burst.analysis().strideRatio(probe.sample()) - usual) > UNEVEN_STRIDE)
                        .count();
    }

    boolean isCorrect() {
        return correctError < NEGLIGIBLE;
    }

    private static Map<Cause, Match> matches(Burst burst, double correct) {
        Map<Cause, Match> matches = new EnumMap<>(Cause.class);
        double loosest = Math.min(LOOSEST_MATCH, LEFT_SHARE * correct);
        double best = loosest;
        for (Drawing drawing : KnownDrawings.fittedTo(burst)) {
            double error = drawing.error(burst);
            if (error <= loosest) {
                matches.merge(
                        drawing.cause(),
                        new Match(drawing, error),
                        (one, other) -> other.error + NEGLIGIBLE / 10 < one.error ? other : one);
                best = Math.min(best, error);
            }
        }
        double limit = TIE * best + NEGLIGIBLE / 3;
        matches.values().removeIf(match -> match.error > limit);
        return matches;
    }

    private static double correctError(Burst burst) {
        Placement placement = burst.analysis().placement();
        TickPath path = burst.analysis().path();
        double told = burst.median(probe -> placement.lagTicks(probe.sample()));
        double oneTick = 1 - burst.median(probe -> probe.alpha() - probe.sinceTick());
        return DoubleStream.of(told, oneTick)
                .filter(Double::isFinite)
                .map(lag ->
                        Drawing.error(burst, probe -> correctly(probe, path, placement.now(probe.sample()) - lag), 1))
                .min()
                .orElse(0);
    }

    /** Where a correct blend is unknown, what was drawn gets the benefit of the doubt. */
    private static Vec correctly(Probe probe, TickPath path, double tick) {
        int newest = path.pointOf(probe.sample());
        int segment = path.segmentAt(tick, newest);
        boolean known = segment == newest || (segment > 0 && segment < path.size() && path.isTrusted(segment));
        return known ? path.positionAt(tick, segment) : probe.drawn();
    }
}
