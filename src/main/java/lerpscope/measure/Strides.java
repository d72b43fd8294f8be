package lerpscope.measure;

import java.util.Arrays;
import java.util.BitSet;

/** Each stride over the stride that a correct blend would have drawn, and how much that ratio varies. */
final class Strides {
    /** Where rounding alone would make strides vary by more than 7%, they tell nothing. */
    static final double SWAMPING_VARIANCE = 0.07 * 0.07;

    private static final int WARM_UP_TICKS = 3;
    private static final double SLOWEST_SHARE = 0.25;
    private static final int FEWEST_SAMPLES = 6;

    /** NaN where a correct blend is unknown or nearly still. */
    final float[] ratio;

    /** The samples that count towards the CV. */
    final BitSet counted = new BitSet();

    final double mean;
    final double cv;

    /** Whether rounding is why there is no CV. */
    final boolean swamped;

    private final Placement placement;
    private final TickPath path;
    private int swampedSamples;
    private double sum;
    private double squares;
    private double roundingVariance;

    Strides(Placement placement) {
        this.placement = placement;
        path = placement.path;
        ratio = new float[placement.track.samples()];
        Arrays.fill(ratio, Float.NaN);
        for (int sample = 1; sample < ratio.length; sample++) {
            measure(sample);
        }
        int count = counted.cardinality();
        // The few frames that rounding spares are the long ones, and no fair sample.
        swamped = swampedSamples >= FEWEST_SAMPLES && (count < FEWEST_SAMPLES || swampedSamples > 9L * count);
        mean = sum / count;
        cv = count < FEWEST_SAMPLES || swamped || sum <= 0
                ? Double.NaN
                : Math.sqrt(Math.max(0, (squares - roundingVariance) / count - mean * mean)) / mean;
    }

    private void measure(int sample) {
        double frameTicks = placement.frameTicks(sample);
        double to = placement.expectedTick(sample);
        int toSegment = placement.expectedSegment(sample);
        int fromSegment = path.segmentAt(to - frameTicks, toSegment);
        double fastest = frameTicks > 0 ? fastestStep(sample, fromSegment, toSegment) : 0;
        if (fastest == 0 || placement.clock.isOffRate(placement.frameOf(sample))) {
            return;
        }
        double expected = fromSegment == toSegment
                ? path.stepPerTick(toSegment) * frameTicks
                : path.positionAt(to, toSegment).distanceTo(path.positionAt(to - frameTicks, fromSegment));
        if (expected == 0 || expected < SLOWEST_SHARE * path.medianStep() * frameTicks) {
            return;
        }
        // Where the speed changes within a frame, a slight error in the lag must not pass for a wrong stride.
        double scale = fastest * frameTicks;
        Grain grain = placement.grain;
        double variance = grain.varianceOf(scale)
                + grain.varianceOf(fastest * Math.max(1, frameTicks))
                + grain.varianceOfSeconds(frameTicks / placement.clock.rate());
        if (variance > SWAMPING_VARIANCE) {
            swampedSamples++;
            return;
        }
        double value = Math.max(0, 1 + (placement.track.stride(sample) - expected) / scale);
        ratio[sample] = (float) value;
        if (placement.isSettled(sample) && path.tick(path.pointOf(sample)) - path.tick(0) >= WARM_UP_TICKS) {
            counted.set(sample);
            sum += value;
            squares += value * value;
            roundingVariance += variance;
        }
    }

    /** The longest step among those that the frame should cross and those it did; 0 where a correct blend is unknown. */
    private double fastestStep(int sample, int fromSegment, int toSegment) {
        if (fromSegment == 0 || toSegment == path.size()) {
            return 0;
        }
        double fastest = 0;
        int newest = path.pointOf(sample);
        for (int segment = fromSegment; segment <= toSegment; segment++) {
            // What is drawn of an actor at rest is the matter of standing jitter, even for part of a frame.
            if (!path.isSteadyMove(segment)) {
                return 0;
            }
            fastest = Math.max(fastest, path.stepPerTick(segment));
        }
        // A cut may show as soon as its tick arrives, ahead of the usual lag.
        for (int segment = toSegment + 1; fastest > 0 && segment <= newest; segment++) {
            if (path.isCut(segment)) {
                return 0;
            }
        }
        // With a lag that is a little off, the frame touches the segment before or after.
        double to = placement.expectedTick(sample);
        double margin = Math.min(0.1, placement.frameTicks(sample));
        if (to - placement.frameTicks(sample) - path.tick(fromSegment - 1) < margin) {
            fastest = widened(fastest, fromSegment - 1);
        }
        return path.tick(toSegment) - to < margin ? widened(fastest, toSegment + 1) : fastest;
    }

    private double widened(double fastest, int neighbour) {
        if (fastest == 0 || neighbour < 1 || neighbour >= path.size()) {
            return fastest;
        }
        return path.isCut(neighbour) ? 0 : Math.max(fastest, path.stepPerTick(neighbour));
    }
}
