package lerpscope.measure;

import lerpscope.recording.Vec;

/** Finds where on the tick path a drawn position lies. It holds the result of the last search. */
final class PathSearch {
    /** A slow chase trails by this many ticks; buffers are shorter. */
    private static final int REACH = 130;

    /** Extrapolation draws on a segment that has not arrived yet. */
    private static final int AHEAD = 2;

    private final TickPath path;
    private final double tolerance;

    int segment;
    double share;
    double distance;

    PathSearch(TickPath path, double tolerance) {
        this.path = path;
        this.tolerance = tolerance;
    }

    /** Looks outwards from a likely segment, since a path that doubles back holds a position twice. */
    void find(Vec drawn, int likely, int newestPoint) {
        int last = Math.min(path.size() - 1, newestPoint + AHEAD);
        int centre = Math.max(1, Math.min(likely, last));
        search(drawn, centre, last, Math.min(REACH, 8 + 2 * Math.abs(newestPoint - centre)));
    }

    /** For when the lag is not known yet: takes the latest place that fits. */
    void findLatest(Vec drawn, int newestPoint) {
        search(drawn, newestPoint, Math.min(path.size() - 1, newestPoint + AHEAD), REACH);
    }

    private void search(Vec drawn, int centre, int last, int reach) {
        segment = 0;
        share = 1;
        distance = path.size() == 1 ? drawn.distanceTo(path.point(0)) : Double.POSITIVE_INFINITY;
        int back = centre;
        int jump = 0;
        for (int away = 0; away <= reach && distance > tolerance; away++) {
            // A teleport often runs back over ground that was walked, so the walk beside it is tried first.
            jump = consider(drawn, back, last, jump);
            if (away > 0 && distance > tolerance) {
                jump = consider(drawn, centre + away, last, jump);
            }
            if (jump > 0 && distance > tolerance && away >= Math.min(reach, Math.max(AHEAD, last - AHEAD - centre))) {
                measure(drawn, jump);
                jump = 0;
            }
            // Going back, a rest of any length is one place.
            back = back > 1 && back <= last + 1 ? path.lastMove(back - 1) : 0;
        }
    }

    /** Returns the teleport that is put off until later, or 0. */
    private int consider(Vec drawn, int candidate, int last, int putOff) {
        if (candidate < 1 || candidate > last) {
            return putOff;
        }
        if (putOff == 0 && path.isTeleport(candidate)) {
            return candidate;
        }
        measure(drawn, candidate);
        return putOff;
    }

    private void measure(Vec drawn, int candidate) {
        double along = path.shareAlong(candidate, drawn);
        double away =
                path.point(candidate - 1).towards(path.point(candidate), along).distanceTo(drawn);
        // Rounding must not let a far segment that runs over the same ground win over a near one.
        if (away <= tolerance || away < distance - tolerance) {
            segment = candidate;
            share = along;
            distance = away;
        }
    }

    /** The time, in ticks, at which the simulation was at the place found. */
    double tick() {
        return segment == 0
                ? path.tick(0)
                : path.tick(segment - 1) + share * (path.tick(segment) - path.tick(segment - 1));
    }
}
