package lerpscope.diagnosis;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.measure.Analysis;
import lerpscope.measure.TickPath;
import lerpscope.recording.Vec;

/** The last step on which an actor moved, which a stale blend goes on drawing. */
record LastStep(Analysis analysis, Vec from, Vec to, double sideways) {
    private static final double MOST_SHARE = 0.8;
    private static final double SLACK = 0.05;

    /** Empty where the actor has not moved by that sample. */
    static Optional<LastStep> before(Analysis analysis, int sample) {
        TickPath path = analysis.path();
        int point = path.lastMove(path.pointOf(sample));
        if (point == 0) {
            return Optional.empty();
        }
        // Across missing ticks the last step need not lie on the line between the known ones.
        double sideways = analysis.grain().tolerance() + (path.skipsTicks(point) ? 1 : SLACK) * path.stepPerTick(point);
        return Optional.of(new LastStep(analysis, path.point(point - 1), path.point(point), sideways));
    }

    double share(int sample) {
        return analysis.track().drawn().get(sample).fractionBetween(from, to);
    }

    /** Whether most of these samples are drawn on it, or on its extension by one step, where extrapolation draws. */
    boolean holdsMost(IntStream samples) {
        double slack = SLACK + sideways / from.distanceTo(to);
        return samples.mapToDouble(sample -> {
                            double share = share(sample);
                            double aside = analysis.track().drawn().get(sample).distanceTo(from.towards(to, share));
                            return share >= -slack && share <= 2 + slack && aside <= sideways ? 1 : 0;
                        })
                        .average()
                        .orElse(0)
                >= MOST_SHARE;
    }

    /** How often the drawn position steps back along it. */
    long retreats(int[] samples) {
        return Arrays.stream(samples)
                .skip(1)
                .filter(sample -> share(sample) < share(sample - 1) - SLACK / 5)
                .count();
    }
}
