package lerpscope.measure;

import java.util.BitSet;

/** Samples drawn off the tick path, or part of the way through a teleport, spawn or floor load. */
final class PathFaults {
    /** An actor that is off its path this often is in some other trouble, and a place inside a jump is chance. */
    private static final double ASTRAY_SHARE = 0.3;

    final BitSet offPath = new BitSet();
    final BitSet sliding = new BitSet();
    int slides;
    int samplesHeldToPath;

    PathFaults(Placement placement, double tolerance) {
        TickPath path = placement.path;
        Slides rules = new Slides(placement);
        BitSet slidSegments = new BitSet();
        int astray = 0;
        for (int sample = 0; sample < placement.track.samples(); sample++) {
            int slid = rules.slidSegment(sample);
            if (slid >= 0) {
                sliding.set(sample);
                slidSegments.set(slid);
                continue;
            }
            boolean off = placement.distance[sample] > (float) tolerance;
            astray += off && placement.distance[sample] > path.medianStep() ? 1 : 0;
            if (placement.isSettled(sample)
                    && knowsEveryTick(path, placement.expectedSegment(sample), path.pointOf(sample))) {
                samplesHeldToPath++;
                if (off) {
                    offPath.set(sample);
                }
            }
        }
        if (astray > ASTRAY_SHARE * (placement.track.samples() - sliding.cardinality())
                || offPath.cardinality() > ASTRAY_SHARE * samplesHeldToPath) {
            offPath.or(sliding);
            samplesHeldToPath += sliding.cardinality();
            sliding.clear();
        } else {
            slides = slidSegments.cardinality();
        }
    }

    private static boolean knowsEveryTick(TickPath path, int expectedSegment, int newestPoint) {
        int from = Math.min(expectedSegment, newestPoint);
        // A lag that is a little off can put the sample on the segment before.
        for (int segment = from - 1; segment <= newestPoint; segment++) {
            if (segment <= 0 || path.skipsTicks(segment) || path.isCut(segment)) {
                return false;
            }
        }
        return true;
    }
}
