package lerpscope.diagnosis;

import java.util.ArrayList;
import java.util.List;

/** Each known wrong way to draw a moving actor, with its numbers fitted to a burst. */
final class KnownDrawings {
    /** Where two causes draw the same picture, the earlier and simpler one is named. */
    static final List<Cause> SIMPLEST_FIRST = List.of(
            Cause.NO_INTERPOLATION,
            Cause.CONSTANT_ALPHA,
            Cause.CHASE_SMOOTHING,
            Cause.HISTORY_PER_FRAME,
            Cause.CLOCK_RESET,
            Cause.ALPHA_OUT_OF_STEP,
            Cause.EXTRAPOLATION,
            Cause.CLOCK_DRIFT,
            Cause.EASED_BLEND);

    /** An α this near 0 or 1 may be pinned there. */
    private static final double PINNED = 0.02;

    private KnownDrawings() {}

    static List<Drawing> fittedTo(Burst burst) {
        List<Drawing> drawings = new ArrayList<>();
        drawings.add(new Drawing(
                Cause.NO_INTERPOLATION, Probe::newest, 1, () -> "is drawn at its tick position on every frame."));
        drawings.addAll(constantAlphas(burst));
        drawings.addAll(Chases.fittedTo(burst));
        drawings.add(historyPerFrame(burst));
        drawings.addAll(TickTimers.fittedTo(burst));
        drawings.addAll(outOfStep(burst));
        drawings.add(extrapolation(burst));
        drawings.add(drift(burst));
        drawings.addAll(Easing.fittedTo(burst));
        return drawings;
    }

    static double within(double alpha) {
        return alpha < 0 ? 0 : alpha > 1 ? 1 : alpha;
    }

    static boolean isFree(double alpha) {
        return alpha > PINNED && alpha < 1 - PINNED;
    }

    private static List<Drawing> constantAlphas(Burst burst) {
        double alpha = within(burst.median(Probe::alpha));
        double perTick = burst.median(probe -> probe.alpha() < 1 - PINNED ? probe.alpha() / probe.frame() : Double.NaN);
        return List.of(
                Drawing.ofAlpha(
                        Cause.CONSTANT_ALPHA,
                        probe -> alpha,
                        () -> "is drawn at α = " + Words.number(alpha) + " however much of the tick has passed."),
                Drawing.ofAlpha(
                        Cause.CONSTANT_ALPHA,
                        probe -> within(perTick * probe.frame()),
                        () -> "is drawn at an α near " + Words.number(alpha)
                                + " that follows the frame's length, not the tick."));
    }

    private static Drawing historyPerFrame(Burst burst) {
        double shift = burst.phaseError(probe -> probe.arrives()
                ? probe.drawn().fractionBetween(probe.lastSimulated(), probe.newest()) - probe.sinceTick()
                : Double.NaN);
        return new Drawing(
                Cause.HISTORY_PER_FRAME,
                probe -> probe.lastSimulated().towards(probe.newest(), probe.sinceTick() + shift),
                1,
                () -> "is blended on the first frame of each tick only, and then sits at its tick position.");
    }

    private static List<Drawing> outOfStep(Burst burst) {
        Cause cause = Cause.ALPHA_OUT_OF_STEP;
        double stale = burst.phaseError(probe -> probe.alpha() - probe.lastSinceTick());
        double early = burst.phaseError(probe ->
                probe.drawn().fractionBetween(probe.lastSimulated().minus(probe.lastVelocity()), probe.lastSimulated())
                        - probe.sinceTick());
        // The shift wraps at a whole tick, so its median is taken about one probe's.
        Probe first = burst.probes().get(0);
        double about = first.alpha() - first.sinceTick();
        double shift = about + burst.median(probe -> Math.IEEEremainder(probe.alpha() - probe.sinceTick() - about, 1));
        return List.of(
                Drawing.ofAlpha(
                        cause,
                        probe -> within(probe.lastSinceTick() + stale),
                        () ->
                                "is drawn with the α of the frame before, so it leaps ahead as each tick arrives and then steps back."),
                new Drawing(
                        cause,
                        probe ->
                                probe.lastSimulated().minus(probe.lastVelocity().times(1 - probe.sinceTick() - early)),
                        1,
                        () -> "is drawn with the new α on the old tick, so it steps back a tick as each one arrives."),
                Drawing.ofAlpha(
                        cause,
                        probe -> probe.sinceTick() + shift - Math.floor(probe.sinceTick() + shift),
                        () -> "is drawn with an α that wraps " + Words.number(Math.abs(Math.IEEEremainder(shift, 1)))
                                + " of a tick away from the tick's own change, so it steps back and ahead by a tick."));
    }

    static Drawing extrapolation(Burst burst) {
        double shift = burst.phaseError(probe -> probe.alpha() - 1 - probe.sinceTick());
        return Drawing.ofAlpha(
                Cause.EXTRAPOLATION,
                probe -> 1 + probe.sinceTick() + shift,
                () ->
                        "is drawn ahead of its newest tick, along its last step, so it overshoots at every stop and turn.");
    }

    private static Drawing drift(Burst burst) {
        double fitted = burst.median(probe -> isFree(probe.alpha()) ? probe.alpha() - probe.sinceTick() : Double.NaN);
        double shift = Double.isNaN(fitted) ? Math.copySign(2, burst.median(Probe::alpha) - 0.5) : fitted;
        return Drawing.ofAlpha(
                Cause.CLOCK_DRIFT,
                probe -> within(probe.sinceTick() + shift),
                () -> "is drawn by a clock that is "
                        + (Double.isNaN(fitted) ? "a tick or more" : Words.number(Math.abs(shift)) + " of a tick")
                        + (shift > 0 ? " ahead, so α is pinned at 1" : " behind, so α is pinned at 0")
                        + (Double.isNaN(fitted) ? "." : " for part of every tick."));
    }
}
