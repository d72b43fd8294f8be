package lerpscope.measure;

import java.util.Arrays;
import java.util.BitSet;
import lerpscope.recording.Precision;
import lerpscope.recording.Schedule;
import lerpscope.recording.Track;

/** Each stride over the stride that a correct blend would have drawn, and how much that ratio varies. */
final class Strides {
    private static final int WARM_UP_TICKS = 3;
    private static final double SLOWEST_SHARE = 0.25;
    private static final int FEWEST_SAMPLES = 6;

    /** A stride or frame shorter than this many units of rounding would vary by over 5% from rounding alone. */
    private static final double ROUNDING_UNITS = 10;

    /** NaN where a correct blend is unknown or nearly still. */
    final float[] ratio;

    /** The samples that count towards the CV. */
    final BitSet counted = new BitSet();

    final double mean;
    final double cv;
    int swampedByRounding;

    Strides(Placement placement, Schedule schedule, Precision precision) {
        Track track = placement.track;
        TickPath path = placement.path;
        ratio = new float[track.samples()];
        Arrays.fill(ratio, Float.NaN);
        double sum = 0;
        double squares = 0;
        for (int sample = 1; sample < ratio.length; sample++) {
            double seconds = schedule.lengthNanos(placement.frameOf(sample)) / 1e9;
            double expected = expectedStride(placement, sample, seconds * placement.clock.rate());
            if (Double.isNaN(expected)) {
                continue;
            }
            if (expected < ROUNDING_UNITS * precision.positionUnit()
                    || seconds < ROUNDING_UNITS * precision.timeUnitSeconds()) {
                swampedByRounding++;
                continue;
            }
            ratio[sample] = (float) (track.stride(sample) / expected);
            if (!placement.unsettled.get(sample) && track.actor().tick(sample) - path.tick(0) >= WARM_UP_TICKS) {
                counted.set(sample);
                sum += ratio[sample];
                squares += (double) ratio[sample] * ratio[sample];
            }
        }
        int count = counted.cardinality();
        mean = sum / count;
        cv = count < FEWEST_SAMPLES || sum == 0
                ? Double.NaN
                : Math.sqrt(Math.max(0, squares / count - mean * mean)) / mean;
    }

    private static double expectedStride(Placement placement, int sample, double frameTicks) {
        TickPath path = placement.path;
        double to = placement.expectedTick(sample);
        double from = to - frameTicks;
        int newest = path.pointOf(sample);
        int toSegment = path.segmentAt(to, newest);
        int fromSegment = path.segmentAt(from, toSegment);
        if (frameTicks <= 0 || fromSegment == 0 || toSegment == path.size()) {
            return Double.NaN;
        }
        for (int segment = fromSegment; segment <= Math.max(toSegment, newest); segment++) {
            // A cut may show as soon as its tick arrives, ahead of the usual lag.
            if (segment <= toSegment ? !path.isTrusted(segment) : path.isTeleport(segment)) {
                return Double.NaN;
            }
        }
        double expected = path.positionAt(to, toSegment).distanceTo(path.positionAt(from, fromSegment));
        return expected > 0 && expected >= SLOWEST_SHARE * path.medianStep() * frameTicks ? expected : Double.NaN;
    }
}
