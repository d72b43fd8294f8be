package lerpscope.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * What can be told of a track from drawn positions alone. With no ticks to say what is meant, only single frames that
 * stand out from both their neighbours count, and only if they do so in most quarter seconds of motion.
 */
public final class DrawnMotion {
    private static final double BLOCK_SECONDS = 0.25;
    private static final int BLOCK_FRAMES = 12;
    private static final int FEWEST_BLOCKS = 3;

    /** One stride this many times any other in its block is a teleport, since a fault comes back with every tick. */
    private static final double LONE_JUMP_RATIO = 1.8;

    /** A frame on which the way turns by more than about 25° cuts a corner, and is short for that reason. */
    private static final double STRAIGHT_COSINE = 0.9;

    /**
     * A stretch of motion.
     *
     * @param stillShare of its frames, on which nothing moved
     * @param movingCv of the strides of its other frames
     */
    public record Block(int firstSample, double cv, double stillShare, double movingCv) {}

    private final Track track;
    private final FrameTimeline timeline;
    private final List<Block> blocks = new ArrayList<>();
    private int swampedBlocks;

    DrawnMotion(Track track, FrameTimeline timeline, Grain grain) {
        this.track = track;
        this.timeline = timeline;
        boolean wholePixels = IntStream.range(0, track.samples())
                .allMatch(sample -> track.drawn().get(sample).x() % 1 == 0
                        && track.drawn().get(sample).y() % 1 == 0);
        Grain coarsest = new Grain(wholePixels ? Math.max(1, grain.unit()) : grain.unit(), grain.timeUnitSeconds());
        int length = (int) Math.max(BLOCK_FRAMES, Math.min(track.samples(), BLOCK_SECONDS * timeline.fps()));
        for (int from = 2; from + length < track.samples(); from += length) {
            addBlock(from, from + length, coarsest);
        }
        blocks.sort(Comparator.comparingDouble(Block::cv));
    }

    /** The block of median unevenness; empty where there are too few to tell. */
    public Optional<Block> typical() {
        return blocks.size() < FEWEST_BLOCKS || isSwamped()
                ? Optional.empty()
                : Optional.of(blocks.get((blocks.size() - 1) / 2));
    }

    /** Whether rounding is why there is no CV. */
    public boolean isSwamped() {
        return swampedBlocks > blocks.size();
    }

    public ActorMeasures summary() {
        Figures figures = new Figures(typical().map(Block::cv).orElse(null), null, null, null, null);
        int firstUneven = blocks.stream()
                .filter(block -> figures.fails() && block.cv() > Figures.STRIDE_CV_LIMIT)
                .mapToInt(block -> track.actor().firstFrame() + block.firstSample())
                .min()
                .orElse(-1);
        return new ActorMeasures(
                track.name(), figures, figures.strideCv() != null, swampedBlocks + blocks.size() > 0, firstUneven);
    }

    private void addBlock(int from, int until, Grain grain) {
        double[] strides =
                IntStream.range(from, until).mapToDouble(track::stride).toArray();
        int half = strides.length / 2;
        if (Arrays.stream(strides, 0, half).sum() == 0
                || Arrays.stream(strides, half, strides.length).sum() == 0) {
            return;
        }
        double[] sorted = Arrays.stream(strides).sorted().toArray();
        if (sorted[sorted.length - 1] > LONE_JUMP_RATIO * sorted[sorted.length - 2]) {
            return;
        }
        double rounding = grain.varianceOf(Arrays.stream(strides).average().orElseThrow())
                + grain.varianceOfSeconds(1 / timeline.fps());
        if (!(rounding <= Strides.SWAMPING_VARIANCE / 2)) {
            swampedBlocks++;
            return;
        }
        // A game that smooths its delta draws even strides on frames that the clock on the wall finds uneven.
        double cv = Math.min(unevenness(from, until, track::stride), unevenness(from, until, this::speed));
        double[] moving = Arrays.stream(strides).filter(stride -> stride > 0).toArray();
        blocks.add(new Block(from, cv, 1 - (double) moving.length / strides.length, cvOf(moving)));
    }

    private double speed(int sample) {
        long nanos = timeline.lengthNanos(track.actor().firstFrame() + sample);
        return nanos == 0 ? Double.NaN : track.stride(sample) / nanos;
    }

    private double unevenness(int from, int until, IntToDoubleFunction value) {
        double[] values = IntStream.range(from, until)
                .mapToDouble(value)
                .filter(Double::isFinite)
                .toArray();
        double squares = 0;
        for (int sample = from; sample < until; sample++) {
            double own = value.applyAsDouble(sample);
            double before = value.applyAsDouble(sample - 1);
            double after = value.applyAsDouble(sample + 1);
            double excess = Math.max(own - Math.max(before, after), Math.min(before, after) - own);
            squares += excess > 0 && !turns(sample) ? excess * excess : 0;
        }
        double mean = Arrays.stream(values).average().orElse(0);
        return mean > 0 ? Math.min(cvOf(values), Math.sqrt(squares / values.length) / mean) : 0;
    }

    private boolean turns(int sample) {
        Points drawn = track.drawn();
        Vec before = drawn.get(sample - 1).minus(drawn.get(sample - 2));
        Vec after = drawn.get(sample + 1).minus(drawn.get(sample));
        return before.dot(after) < STRAIGHT_COSINE * before.length() * after.length();
    }

    private static double cvOf(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        return Math.sqrt(Arrays.stream(values)
                                .map(value -> (value - mean) * (value - mean))
                                .sum()
                        / values.length)
                / mean;
    }
}
