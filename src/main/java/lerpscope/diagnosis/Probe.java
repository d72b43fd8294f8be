package lerpscope.diagnosis;

import lerpscope.measure.Analysis;
import lerpscope.measure.Placement;
import lerpscope.measure.TickPath;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;

/**
 * One sample of a moving actor, with all that a game could have used to draw it. Times are in ticks.
 *
 * @param previous the position on the tick before the newest; estimated where no frame had that tick
 * @param doubt how wrong that estimate may be
 * @param lastSimulated the newest position that the frame before had
 * @param drawnBeforeTick the last position drawn before the newest tick arrived
 * @param timer the time since that was drawn
 * @param arrivalFrame the length of the frame that brought the newest tick
 */
record Probe(
        int sample,
        Vec drawn,
        Vec previous,
        Vec newest,
        double doubt,
        Vec lastDrawn,
        Vec lastSimulated,
        Vec lastVelocity,
        Vec drawnBeforeTick,
        boolean arrives,
        double sinceTick,
        double lastSinceTick,
        double frame,
        double timer,
        double arrivalFrame) {
    /** Slower than this share of its usual step, an actor shows too little of its blend. */
    private static final double SLOWEST_SHARE = 0.25;

    /** A position must be known to this share of the step. */
    private static final double VAGUEST_SHARE = 0.15;

    /** The ticks, by their newest point, whose samples can tell one way of drawing from another. */
    static boolean suitsTick(Analysis analysis, int point) {
        TickPath path = analysis.path();
        double step = path.stepPerTick(point);
        return point >= 2
                && step > SLOWEST_SHARE * path.medianStep()
                && !path.isCut(point)
                && !path.isCut(point - 1)
                && analysis.grain().unit() + doubt(path, point) < VAGUEST_SHARE * step;
    }

    static boolean suitsFrame(Analysis analysis, int sample) {
        Placement placement = analysis.placement();
        // The clock is known only to a frame, so the frame before an overdue one may be waiting already.
        boolean waits = placement.isOverdue(sample - 1)
                || placement.isOverdue(sample)
                || (sample + 1 < analysis.track().samples() && placement.isOverdue(sample + 1));
        return placement.isSettled(sample) && !waits && placement.frameTicks(sample) > 0;
    }

    static Probe of(Analysis analysis, int sample) {
        TickPath path = analysis.path();
        Placement placement = analysis.placement();
        Points drawn = analysis.track().drawn();
        int point = path.pointOf(sample);
        int arrival = sample;
        while (!path.arrivesOn(arrival)) {
            arrival--;
        }
        return new Probe(
                sample,
                drawn.get(sample),
                path.point(point).minus(path.velocity(point)),
                path.point(point),
                doubt(path, point),
                drawn.get(sample - 1),
                path.point(path.pointOf(sample - 1)),
                path.velocity(path.pointOf(sample - 1)),
                drawn.get(arrival - 1),
                arrival == sample,
                placement.sinceTick(sample),
                placement.sinceTick(sample - 1),
                placement.frameTicks(sample),
                analysis.clock().ticksBetween(placement.frameOf(arrival - 1), placement.frameOf(sample)),
                placement.frameTicks(arrival));
    }

    private static double doubt(TickPath path, int point) {
        if (!path.skipsTicks(point)) {
            return 0;
        }
        Vec velocity = path.velocity(point);
        return 0.6
                * Math.max(
                        velocity.distanceTo(path.velocity(point - 1)), velocity.distanceTo(path.velocity(point + 1)));
    }

    double step() {
        return previous.distanceTo(newest);
    }

    /** The α that the drawn position implies. */
    double alpha() {
        return drawn.fractionBetween(previous, newest);
    }

    Vec blend(double alpha) {
        return previous.towards(newest, alpha);
    }
}
