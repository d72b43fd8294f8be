package lerpscope.diagnosis.fit;

import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.TickPath;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;

/**
 * One sample of a moving actor, with all that a game could have used to draw it. Times are in ticks.
 *
 * @param previous the position on the tick before the newest; estimated where no frame had that tick
 * @param step the length of the newest step
 * @param previousError how wrong an estimate of {@code previous} may be
 * @param lastSimulated the newest position that the frame before had
 * @param drawnBeforeTick the last position drawn before the newest tick arrived
 * @param timer the time since that was drawn
 * @param arrivalFrameLengthTicks of the frame that brought the newest tick
 * @param noise how far rounding may put a right model from the drawn position
 */
public record FrameSample(
        int sample,
        Vec drawn,
        Vec previous,
        Vec newest,
        double step,
        double previousError,
        Vec lastDrawn,
        Vec lastSimulated,
        Vec lastVelocity,
        Vec drawnBeforeTick,
        boolean bringsTick,
        double sinceTick,
        double lastSinceTick,
        double frameLengthTicks,
        double timer,
        double arrivalFrameLengthTicks,
        double noise) {
    /** Under a steady acceleration, the last of two ticks differs from their mean by half the change of velocity. */
    private static final double GAP_ERROR_FRACTION = 0.6;

    static FrameSample of(PathAlignment alignment, int sample) {
        TickPath path = alignment.path();
        TrackClock clock = alignment.clock();
        Points drawn = alignment.track().drawn();
        int point = path.pointOf(sample);
        int arrival = sample;
        while (!path.arrivesOn(arrival)) {
            arrival--;
        }
        Vec previous = path.oneTickBefore(point);
        double step = previous.distanceTo(path.point(point));
        return new FrameSample(
                sample,
                drawn.get(sample),
                previous,
                path.point(point),
                step,
                previousError(path, point),
                drawn.get(sample - 1),
                path.point(path.pointOf(sample - 1)),
                path.velocity(path.pointOf(sample - 1)),
                drawn.get(arrival - 1),
                arrival == sample,
                clock.sinceTick(sample),
                clock.sinceTick(sample - 1),
                clock.frameLengthTicks(sample),
                clock.ticksBetween(arrival - 1, sample),
                clock.frameLengthTicks(arrival),
                noise(alignment, sample));
    }

    static double previousError(TickPath path, int point) {
        return path.skipsTicks(point) ? GAP_ERROR_FRACTION * path.velocityChange(point) : 0;
    }

    static double noise(PathAlignment alignment, int sample) {
        double timeTicks =
                alignment.quantization().timeUnitSeconds() * alignment.clock().rate();
        return alignment.quantization().positionUnit()
                + timeTicks * alignment.path().speed(alignment.path().pointOf(sample));
    }

    /** The α that the drawn position implies. */
    public double alpha() {
        return drawn.fractionBetween(previous, newest);
    }

    /** Whether an α implied by this sample is clear of 0 and 1, where it may have been clamped. */
    public boolean isUnclamped(double alpha) {
        double margin = Tolerances.STEP_END_FRACTION + noise / step() / 2;
        return alpha > margin && alpha < 1 - margin;
    }

    public Vec blend(double alpha) {
        return previous.towards(newest, alpha);
    }

    /** As {@link #blend}, with α clamped to the step. */
    public Vec clampedBlend(double alpha) {
        return blend(Statistics.clamp(alpha, 0, 1));
    }
}
