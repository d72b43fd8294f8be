package lerpscope.analysis.segments;

import java.util.BitSet;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Vec;

/**
 * Finds jumps too short to count as teleports that the game nevertheless cut: one tick unlike both its neighbours,
 * with no frame drawn along it. A short blink is meant to look like that.
 */
final class Cuts {
    private Cuts() {}

    /** The steps that were cut. */
    static BitSet find(TickedTrack ticked) {
        BitSet cuts = new BitSet();
        TickPath path = ticked.path();
        for (int step : Indexes.where(1, path.size(), ticked::isLoneMove)) {
            cuts.set(step, isCut(ticked, path.arrivalOf(step)));
        }
        return cuts;
    }

    /** By a vote of the frames that should show the step, since a lag that is a little off adds one of the next. */
    private static boolean isCut(TickedTrack ticked, int arrival) {
        TickPath path = ticked.path();
        int step = path.pointOf(arrival);
        double lag = ticked.lagBefore(arrival);
        double tolerance = ticked.quantization().tolerance();
        int cut = 0;
        int blended = 0;
        for (int sample = arrival;
                sample < ticked.track().samples() && ticked.clock().now(sample) - lag <= path.tick(step);
                sample++) {
            double tick = ticked.clock().now(sample) - lag;
            Vec drawn = ticked.track().drawn().get(sample);
            if (tick <= path.tick(step - 1)) {
                continue;
            }
            if (!isAtAnEnd(path, step, drawn, tolerance)) {
                blended++;
            } else if (drawn.distanceTo(path.positionAt(tick, step))
                    > Tolerances.STEP_END_FRACTION * path.speed(step) + tolerance) {
                cut++;
            }
        }
        return cut > 0 && cut >= blended;
    }

    private static boolean isAtAnEnd(TickPath path, int step, Vec drawn, double tolerance) {
        // A game may place the actor and then move it within one tick, and blend only that move.
        double next = path.speed(step + 1);
        double move = path.speed(step) > 2 * next ? 1.1 * next : 0;
        return drawn.distanceTo(path.point(step)) <= tolerance + move
                || drawn.distanceTo(path.point(step - 1)) <= tolerance;
    }
}
