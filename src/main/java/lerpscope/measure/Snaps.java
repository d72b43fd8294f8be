package lerpscope.measure;

import lerpscope.recording.Vec;

/**
 * Finds jumps too short to count as teleports that the game nevertheless cut: one tick unlike both its neighbours,
 * with no frame drawn along it. A short blink is meant to look like that.
 */
final class Snaps {
    /** So near the end of a tick, a blend and a cut draw much the same. */
    private static final double END_SHARE = 0.02;

    private Snaps() {}

    static void mark(Placement placement) {
        TickPath path = placement.path;
        int samples = placement.track.samples();
        for (int from = 0, until = 0; from < samples; from = until) {
            int segment = placement.expectedSegment(from);
            while (until < samples && placement.expectedSegment(until) == segment) {
                until++;
            }
            if (path.isOdd(segment) && isSnapped(placement, segment, from, until)) {
                path.cut(segment);
            }
        }
    }

    /** By a vote, since a lag that is a little off puts a frame of the next tick among these. */
    private static boolean isSnapped(Placement placement, int segment, int from, int until) {
        TickPath path = placement.path;
        int snapped = 0;
        int blended = 0;
        for (int sample = from; sample < until; sample++) {
            Vec drawn = placement.track.drawn().get(sample);
            double missed = drawn.distanceTo(path.positionAt(placement.expectedTick(sample), segment));
            if (!isAtAnEnd(placement, segment, drawn)) {
                blended++;
            } else if (missed > END_SHARE * path.stepPerTick(segment) + placement.grain.tolerance()) {
                snapped++;
            }
        }
        return snapped > 0 && snapped >= blended;
    }

    private static boolean isAtAnEnd(Placement placement, int segment, Vec drawn) {
        TickPath path = placement.path;
        double tolerance = placement.grain.tolerance();
        // A game may place the actor and then move it within one tick, and blend only that move.
        double next = path.stepPerTick(segment + 1);
        double move = path.stepPerTick(segment) > 2 * next ? 1.1 * next : 0;
        return drawn.distanceTo(path.point(segment)) <= tolerance + move
                || drawn.distanceTo(path.point(segment - 1)) <= tolerance;
    }
}
