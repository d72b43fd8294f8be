package lerpscope.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import lerpscope.recording.Vec;

/** Drawings whose α comes from a timer that each tick sets to zero. */
final class TickTimers {
    /** A timer's length may be tuned by hand, but within this factor of a tick. */
    private static final double FURTHEST_PACE = 5;

    private TickTimers() {}

    static List<Drawing> fittedTo(Burst burst) {
        List<Drawing> drawings = new ArrayList<>();
        // The timer is zeroed either before the frame's time is added or after.
        for (ToDoubleFunction<Probe> timer :
                List.<ToDoubleFunction<Probe>>of(Probe::timer, probe -> probe.timer() - probe.arrivalFrame())) {
            add(drawings, burst, timer, false);
            add(drawings, burst, timer, true);
        }
        return drawings;
    }

    private static void add(List<Drawing> drawings, Burst burst, ToDoubleFunction<Probe> timer, boolean fromDrawn) {
        Function<Probe, Vec> start = fromDrawn ? Probe::drawnBeforeTick : Probe::previous;
        Supplier<String> story = () -> "has an α that starts again with each tick, wherever in the frame that tick fell"
                + (fromDrawn ? ", and blends on from the drawn position." : ".");
        double pace = burst.median(probe -> {
            double alpha = probe.drawn().fractionBetween(start.apply(probe), probe.newest());
            return KnownDrawings.isFree(alpha) ? alpha / timer.applyAsDouble(probe) : Double.NaN;
        });
        drawings.add(new Drawing(Cause.CLOCK_RESET, position(start, timer, 1, 1), 1, story));
        drawings.add(new Drawing(Cause.CLOCK_RESET, position(start, timer, 1, Double.POSITIVE_INFINITY), 1, story));
        if (pace > 1 / FURTHEST_PACE && pace < FURTHEST_PACE) {
            double gain = fromDrawn ? Math.min(1, pace * burst.median(Probe::timer)) : 1;
            drawings.add(new Drawing(Cause.CLOCK_RESET, position(start, timer, pace, 1), gain, story));
        }
    }

    private static Function<Probe, Vec> position(
            Function<Probe, Vec> start, ToDoubleFunction<Probe> timer, double pace, double cap) {
        return probe -> start.apply(probe).towards(probe.newest(), Math.min(cap, pace * timer.applyAsDouble(probe)));
    }
}
