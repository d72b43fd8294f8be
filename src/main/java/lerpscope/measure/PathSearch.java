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
        int reach = Math.min(REACH, 8 + 2 * Math.abs(newestPoint - centre));
        search(drawn, centre, last, reach);
    }

    /** For when the lag is not known yet: takes the latest place that fits. */
    void findLatest(Vec drawn, int newestPoint) {
        search(drawn, newestPoint, Math.min(path.size() - 1, newestPoint + AHEAD), REACH);
    }

    private void search(Vec drawn, int centre, int last, int reach) {
        segment = 0;
        share = 1;
        distance = path.size() == 1 ? drawn.distanceTo(path.point(0)) : Double.POSITIVE_INFINITY;
        for (int away = 0; away <= reach && distance > tolerance; away++) {
            consider(drawn, centre - away, last);
            if (away > 0 && distance > tolerance) {
                consider(drawn, centre + away, last);
            }
        }
    }

    private void consider(Vec drawn, int candidate, int last) {
        if (candidate < 1 || candidate > last) {
            return;
        }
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
