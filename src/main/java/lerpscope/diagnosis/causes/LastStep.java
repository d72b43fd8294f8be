package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.Optional;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.TickPath;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * The last step on which an actor moved, which a stale blend goes on drawing.
 *
 * @param sideways how far beside it a position may lie and still be on it
 */
record LastStep(Track track, Vec from, Vec to, double sideways) {
    /** The first frames of a rest may still belong to the step before, so only this fraction must be on the last. */
    private static final double MOST_FRACTION = 0.8;

    /** A position is on the step to within this fraction of its length, since a blend's clock may overshoot a little. */
    private static final double SLACK = 0.05;

    /** In this many ticks some frame falls near the start of its tick, and so near the start of the step. */
    private static final int TICKS_MEASURED = 16;

    /** Empty where the actor has not moved by that sample, and did not just before the file began either. */
    static Optional<LastStep> before(PathAlignment alignment, int sample) {
        TickPath path = alignment.path();
        int step = path.lastMove(path.pointOf(sample));
        if (step == 0) {
            return beforeTheFile(alignment, sample);
        }
        // Across missing ticks the last step need not lie on the line between the known ones.
        double sideways = alignment.quantization().tolerance() + (path.skipsTicks(step) ? 1 : SLACK) * path.speed(step);
        return Optional.of(new LastStep(alignment.track(), path.point(step - 1), path.point(step), sideways));
    }

    /** A step from the direction in which the sample is drawn, as long as the next few ticks show it to be. */
    private static Optional<LastStep> beforeTheFile(PathAlignment alignment, int sample) {
        TickPath path = alignment.path();
        Vec back = alignment.track().drawn().get(sample).minus(path.point(0));
        double tolerance = alignment.quantization().tolerance();
        if (!alignment.mayBeOnAStepBeforeTheFile(sample) || back.length() <= tolerance) {
            return Optional.empty();
        }
        double length = Indexes.largest(
                sample,
                path.arrivalOf(path.pointOf(sample) + TICKS_MEASURED),
                later -> alignment.mayBeOnAStepBeforeTheFile(later) ? alignment.distanceFromNewest(later) : 0);
        return Optional.of(new LastStep(
                alignment.track(),
                path.point(0).plus(back.withLength(length)),
                path.point(0),
                tolerance + SLACK * length));
    }

    /** How far along it a sample is drawn. */
    double fraction(int sample) {
        return track.drawn().get(sample).fractionBetween(from, to);
    }

    /** Whether most of these samples are drawn on it, or on its extension by one step, where extrapolation draws. */
    boolean holdsMost(int[] samples) {
        double slack = SLACK + sideways / from.distanceTo(to);
        long held = Arrays.stream(samples)
                .filter(sample -> {
                    double fraction = fraction(sample);
                    double aside = track.drawn().get(sample).distanceTo(from.towards(to, fraction));
                    return fraction >= -slack && fraction <= 2 + slack && aside <= sideways;
                })
                .count();
        return held > 0 && held >= MOST_FRACTION * samples.length;
    }

    /** How often the drawn position steps back along it. */
    long retreats(int[] samples) {
        return Arrays.stream(samples)
                .skip(1)
                .filter(sample -> fraction(sample) < fraction(sample - 1) - Tolerances.STEP_END_FRACTION)
                .count();
    }
}
