package lerpscope.measure;

import lerpscope.recording.Events;
import lerpscope.recording.Vec;

/** Decides whether a sample was drawn part of the way through a teleport, or on its way in to a spawn. */
final class Slides {
    /** Nearer than this share of a jump to either of its ends, a position has arrived or not yet left. */
    private static final double END_SHARE = 0.02;

    /** The actor may also have walked on the tick of its jump, by up to this many steps. */
    private static final double WALK_STEPS = 1.5;

    /** A dash across missing ticks looks like one jump, but its last tick covers only the second half. */
    private static final double DASH_FROM_SHARE = 0.45;

    /** With only one neighbour, a step may be the first or last of a dash unless it is this many times as long. */
    private static final double EDGE_RATIO = 30;

    /** In a longer gap an actor can go far and come back. */
    private static final int LONG_GAP_TICKS = 3;

    private final Placement placement;
    private final TickPath path;
    private final boolean spawnMarked;

    Slides(Placement placement) {
        this.placement = placement;
        path = placement.path;
        spawnMarked = Events.has(placement.track.actor().events(0), Events.SPAWN);
    }

    /** The segment that the sample slides along: 0 for a spawn, and -1 for none. */
    int slidSegment(int sample) {
        int expected = placement.expectedSegment(sample);
        if (expected == 0 || path.pointOf(sample) == 0) {
            return streaksIn(sample) ? 0 : -1;
        }
        int segment = placement.segment[sample];
        boolean due = Math.abs(segment - expected) <= 1 || segment == path.pointOf(sample);
        return path.isTeleport(segment) && segment <= path.pointOf(sample) && due && isInside(sample, segment)
                ? segment
                : -1;
    }

    /** Far further from its first tick than any tick before that could have put it. */
    private boolean streaksIn(int sample) {
        if (!spawnMarked && (placement.frameOf(0) == 0 || path.size() == 1)) {
            return false;
        }
        Vec drawn = placement.track.drawn().get(sample);
        Vec first = path.point(0);
        double tolerance = placement.grain.tolerance();
        double lag = Math.max(1, placement.usualLagTicks(sample));
        double share = drawn.fractionBetween(Vec.ZERO, first);
        boolean fromOrigin = share >= 0 && share < 1 && drawn.distanceTo(first.times(share)) <= tolerance;
        // An actor that enters the log at rest may still be playing out a move as fast as any other actor's.
        boolean speedKnown = path.medianStep() > 0 || (Double.isNaN(placement.overallLagTicks()) && fromOrigin);
        double steps = fromOrigin ? 2 * (1 + lag) : Teleports.RATIO * lag + 1;
        double step =
                Math.max(path.medianStep(), path.isTeleport(Math.min(1, path.size() - 1)) ? 0 : path.stepPerTick(1));
        return speedKnown
                && drawn.distanceTo(first) > steps * step + 10 * tolerance
                && placement.distanceFromNewest(sample) > steps * step + 10 * tolerance;
    }

    private boolean isInside(int sample, int segment) {
        boolean buffered = placement.isBuffered(sample);
        // What a freeze or a waiting buffer holds may be an older place on the same line.
        if (placement.frozen.get(sample) || (buffered && !placement.isSettled(sample))) {
            return false;
        }
        double length = path.point(segment - 1).distanceTo(path.point(segment));
        double step = Math.max(path.medianStep(), path.stepBeside(segment));
        double margin = Math.max(placement.grain.tolerance(), END_SHARE * length)
                + step * (WALK_STEPS + path.tick(segment) - path.tick(segment - 1) - 1);
        double share = path.shareAlong(segment, placement.track.drawn().get(sample));
        if (!path.isMarked(segment)
                && ((step == 0 && !path.skipsTicks(segment)) || path.stepPerTick(segment) < EDGE_RATIO * step)) {
            boolean mayBeDash = path.skipsTicks(segment) && (buffered || share > DASH_FROM_SHARE);
            if (mayBeDash || mayGoOnIn(segment - 1, length) || mayGoOnIn(segment + 1, length)) {
                return false;
            }
        }
        return share * length > margin && (1 - share) * length > margin && placement.distance[sample] <= margin;
    }

    /** Whether a neighbour is unknown, or hides enough way in its missing ticks for another such step. */
    private boolean mayGoOnIn(int neighbour, double length) {
        return neighbour == 0
                || neighbour == path.size()
                || path.tick(neighbour) - path.tick(neighbour - 1) > LONG_GAP_TICKS
                || (path.skipsTicks(neighbour)
                        && path.point(neighbour - 1).distanceTo(path.point(neighbour)) > length / 2);
    }
}
