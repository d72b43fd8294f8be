package lerpscope.diagnosis;

import java.util.List;
import java.util.function.ToDoubleFunction;

/** Drawings that move a share of the way from the last drawn position to the newest tick's on each frame. */
final class Chases {
    /** A share this near the whole way is no smoothing at all. */
    private static final double LARGEST_SHARE = 0.97;

    private Chases() {}

    static List<Drawing> fittedTo(Burst burst) {
        double share = burst.median(Chases::share);
        if (!(share > 0 && share < LARGEST_SHARE)) {
            return List.of();
        }
        double perTick = burst.median(probe -> share(probe) / probe.frame());
        double decay = burst.median(probe -> Math.log(1 - share(probe)) / probe.frame());
        return List.of(
                chase(share, probe -> share),
                chase(share, probe -> Math.min(1, perTick * probe.frame())),
                chase(share, probe -> 1 - Math.exp(decay * probe.frame())));
    }

    private static double share(Probe probe) {
        return probe.drawn().fractionBetween(probe.lastDrawn(), probe.newest());
    }

    private static Drawing chase(double usualShare, ToDoubleFunction<Probe> share) {
        return new Drawing(
                Cause.CHASE_SMOOTHING,
                probe -> probe.lastDrawn().towards(probe.newest(), share.applyAsDouble(probe)),
                usualShare,
                () -> "moves " + Words.percent(usualShare)
                        + " of the way to its tick position on each frame, so it trails, cuts corners and creeps after a stop.");
    }
}
