package lerpscope.measure;

import java.util.BitSet;
import lerpscope.recording.Events;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Samples drawn off the tick path, or part of the way through a teleport, spawn or floor load. */
final class PathFaults {
    /** Nearer than this share of a jump to either of its ends, a position has arrived or not yet left. */
    private static final double END_SHARE = 0.001;

    final BitSet offPath = new BitSet();
    final BitSet sliding = new BitSet();
    int slides;
    int samplesHeldToPath;

    PathFaults(Placement placement, double standingLimit) {
        Track track = placement.track;
        TickPath path = placement.path;
        BitSet slidSegments = new BitSet();
        boolean spawned =
                track.actor().firstFrame() > 0 || Events.has(track.actor().events(0), Events.SPAWN);
        for (int sample = 0; sample < track.samples(); sample++) {
            int expected = placement.expectedSegment(sample);
            if (spawned && expected == 0 && streaksIn(placement, sample, standingLimit)) {
                sliding.set(sample);
                slidSegments.set(0);
            } else if (isInsideTeleport(placement, sample)) {
                sliding.set(sample);
                slidSegments.set(placement.segment[sample]);
            } else if (!track.frozen().get(sample) && knowsEveryTick(path, expected, path.pointOf(sample))) {
                samplesHeldToPath++;
                offPath.set(sample, placement.distance[sample] > placement.tolerance);
            }
        }
        slides = slidSegments.cardinality();
    }

    /** Far further from its first tick than any tick before that could have put it. */
    private static boolean streaksIn(Placement placement, int sample, double standingLimit) {
        TickPath path = placement.path;
        double step = Math.max(path.medianStep(), path.stepPerTick(1));
        double allowed = step * (TickPath.TELEPORT_RATIO + Math.max(0, placement.usualLagTicks[sample]));
        boolean onlyOneTickKnown =
                path.size() == 1 && !Events.has(placement.track.actor().events(0), Events.SPAWN);
        return !onlyOneTickKnown
                && placement.track.drawn().get(sample).distanceTo(path.point(0))
                        > Math.max(allowed, Math.max(standingLimit, placement.tolerance));
    }

    private static boolean isInsideTeleport(Placement placement, int sample) {
        TickPath path = placement.path;
        int segment = placement.segment[sample];
        if (!path.isTeleport(segment) || segment > path.pointOf(sample)) {
            return false;
        }
        Vec drawn = placement.track.drawn().get(sample);
        Vec from = path.point(segment - 1);
        Vec to = path.point(segment);
        double margin = Math.max(placement.tolerance, END_SHARE * from.distanceTo(to));
        if (path.skipsTicks(segment)) {
            // On the missing ticks the actor may have walked, before the jump or after it.
            double step =
                    Math.max(path.medianStep(), Math.max(path.stepPerTick(segment - 1), path.stepPerTick(segment + 1)));
            margin += step * (path.tick(segment) - path.tick(segment - 1));
        }
        double along = path.shareAlong(segment, drawn) * from.distanceTo(to);
        return along > margin && from.distanceTo(to) - along > margin;
    }

    private static boolean knowsEveryTick(TickPath path, int expectedSegment, int newestPoint) {
        int from = Math.min(expectedSegment, newestPoint);
        if (from == 0) {
            return false;
        }
        // A lag that is a little off can put the sample on the segment before.
        for (int segment = from - 1; segment <= newestPoint; segment++) {
            if (segment == 0 || path.skipsTicks(segment)) {
                return false;
            }
        }
        return true;
    }
}
