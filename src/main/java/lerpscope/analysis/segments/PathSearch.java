package lerpscope.analysis.segments;

import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Vec;

/** Finds where on the tick path a drawn position lies. It is reused from sample to sample, and holds the last result. */
public final class PathSearch {
    /** A slow chase trails by this many ticks; buffers are shorter. */
    private static final int LONGEST_REACH = 130;

    /** Around a likely step, this many more are tried, which covers a lag that has drifted. */
    private static final int NEAR_REACH = 8;

    /** Extrapolation draws on a step that has not arrived yet, by up to this many. */
    private static final int AHEAD = 2;

    /** A change of units can hide that positions were floats. Their errors are allowed up to this fraction of a step. */
    private static final double LARGEST_FLOAT_ERROR = 0.002;

    private final TickPath path;
    private final Steps steps;
    private final double tolerance;
    private Vec heading = Vec.ZERO;
    private int lastLikely = -1;
    private int lastNewest = -1;
    private int step;
    private double fraction;
    private double distance;

    public PathSearch(TickPath path, Steps steps, double tolerance) {
        this.path = path;
        this.steps = steps;
        this.tolerance = Math.max(
                tolerance,
                Math.min(Tolerances.FLOAT_FRACTION * path.largestCoordinate(), LARGEST_FLOAT_ERROR * path.usualStep()));
    }

    /** Looks outwards from a likely step, since a path that doubles back holds a position twice. */
    public void find(Vec drawn, int likely, int newestPoint) {
        lastLikely = likely;
        lastNewest = newestPoint;
        int last = Math.min(path.size() - 1, newestPoint + AHEAD);
        int centre = Math.max(1, Math.min(likely, last));
        search(drawn, centre, last, Math.min(LONGEST_REACH, NEAR_REACH + 2 * Math.abs(newestPoint - centre)));
    }

    /** Whether the last {@link #find} started from these, so that its result holds for a position that has not moved. */
    public boolean wasLastAsked(int likely, int newestPoint) {
        return likely == lastLikely && newestPoint == lastNewest;
    }

    /**
     * For when the lag is not known yet: takes the latest place that fits.
     *
     * @param onlyHeading passes over steps that run against this direction; nothing for any step
     */
    void findLatest(Vec drawn, int newestPoint, Vec onlyHeading) {
        heading = onlyHeading;
        search(drawn, newestPoint, Math.min(path.size() - 1, newestPoint + AHEAD), LONGEST_REACH);
        heading = Vec.ZERO;
    }

    /** The step that the place found is on. */
    public int step() {
        return step;
    }

    /** From the drawn position to the place found. */
    public double distance() {
        return distance;
    }

    /** The time, in ticks, at which the simulation was at the place found. */
    public double tick() {
        return step == 0 ? path.tick(0) : path.tick(step - 1) + fraction * (path.tick(step) - path.tick(step - 1));
    }

    private void search(Vec drawn, int centre, int last, int reach) {
        step = 0;
        fraction = 1;
        distance = path.size() == 1 ? drawn.distanceTo(path.point(0)) : Double.POSITIVE_INFINITY;
        int back = centre;
        int teleport = 0;
        for (int away = 0; away <= reach && distance > tolerance; away++) {
            // A teleport often runs back over ground that was walked, so the walk beside it is tried first.
            teleport = consider(drawn, back, last, teleport);
            if (away > 0 && distance > tolerance) {
                teleport = consider(drawn, centre + away, last, teleport);
            }
            if (teleport > 0
                    && distance > tolerance
                    && away >= Math.min(reach, Math.max(AHEAD, last - AHEAD - centre))) {
                measure(drawn, teleport, tolerance);
                teleport = 0;
            }
            // Going back, a rest of any length is one place.
            back = back > 1 && back <= last + 1 ? path.lastMove(back - 1) : 0;
        }
        // The search stops at the first step that is near enough, which may be the end of the right one's neighbour.
        int neighbour = fraction == 0 ? step - 1 : fraction == 1 ? step + 1 : 0;
        if (distance > 0 && neighbour >= 1 && neighbour <= last && !steps.isTeleport(neighbour)) {
            measure(drawn, neighbour, 0);
        }
    }

    /** Returns the teleport that is put off until later, or 0. */
    private int consider(Vec drawn, int candidate, int last, int putOff) {
        if (candidate < 1 || candidate > last || path.velocity(candidate).dot(heading) < 0) {
            return putOff;
        }
        if (putOff == 0 && steps.isTeleport(candidate)) {
            return candidate;
        }
        measure(drawn, candidate, tolerance);
        return putOff;
    }

    private void measure(Vec drawn, int candidate, double margin) {
        double along = path.fractionAlong(candidate, drawn);
        double away = drawn.distanceToBlend(path.point(candidate - 1), path.point(candidate), along);
        // Rounding must not let a far step that runs over the same ground win over a near one.
        if (away <= margin || away < distance - margin) {
            step = candidate;
            fraction = along;
            distance = away;
        }
    }
}
