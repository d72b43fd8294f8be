package lerpscope.analysis.metrics;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.Segments;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/** Holds strides against the strides around them, which needs no ticks and no clock. */
final class DrawnStrides {
    /** "Around" is this many seconds each way: over a whole tick from 8 Hz up, and yet less than a dash lasts. */
    private static final double REACH_SECONDS = 0.0625;

    /** A median carries some of its neighbours' rounding, which adds about half to the variance. */
    private static final double MEDIAN_NOISE_RATIO = 1.5;

    /** Rounded strides of an even move differ by one unit on each axis, and uneven frames add a little. Two is a lapse. */
    private static final double ROUNDING_UNITS = 1.75;

    /** An error this many times the third largest of its window stands alone. */
    private static final double LONE_LEAP_RATIO = 3;

    /** A bounce makes one frame short, up to twice in a window. */
    private static final int FEWEST_FLICKERS = 4;

    /** The ways in which motion can be even. Any one will do. */
    private enum Way {
        BY_SECOND,
        /** A game that smooths its delta draws even strides on frames that the clock on the wall finds uneven. */
        BY_FRAME,
        /** A ball that bounces along its tick path changes its speed all the time, while the time shown runs evenly. */
        ALONG_PATH
    }

    private final Track track;
    private final FrameTimeline timeline;
    private final Quantization quantization;
    private final @Nullable PathAlignment alignment;
    private final int reach;

    /** @param alignment absent where the track has drawn positions alone */
    DrawnStrides(Track track, FrameTimeline timeline, Quantization quantization, @Nullable PathAlignment alignment) {
        this.track = track;
        this.timeline = timeline;
        this.quantization = quantization;
        this.alignment = alignment;
        double seconds = alignment == null
                ? REACH_SECONDS
                : Math.max(REACH_SECONDS, 1 / alignment.clock().rate());
        reach = (int) Math.max(2, Math.min(track.samples(), Math.ceil(seconds * timeline.fps())));
    }

    /** By whichever way the strides come nearest to being even. */
    StrideDeviations measure(Window window, IntPredicate included) {
        return measure(window, included, false);
    }

    /** The same, of strides that all lie where the game did not run as usual. Most windows have none. */
    StrideDeviations measureUnsteady(Window window, Segments segments, IntPredicate included) {
        return segments.isSteady(Math.max(1, window.from() - reach), window.until() + reach)
                ? StrideDeviations.NONE
                : measure(window, included);
    }

    /** As {@code measure(...).isEven()}, and much faster on a window that is not. */
    boolean isEven(Window window, IntPredicate included) {
        return !flickers(window, included) && measure(window, included, true).isEven();
    }

    /**
     * Whether more frames than bounces could explain stand far out from both neighbours, by frame and by second, or so
     * many stand out by the limit that their CV alone is too high.
     */
    private boolean flickers(Window window, IntPredicate included) {
        int far = 0;
        int near = 0;
        int mostNear = Math.max(FEWEST_FLICKERS, (int)
                (window.length() * Statistics.square(Tolerances.EVEN_STRIDE_CV / Tolerances.STRIDE_CV_LIMIT)));
        for (int sample = Math.max(2, window.from());
                sample + 1 < window.until() && far < FEWEST_FLICKERS && near < mostNear;
                sample++) {
            double before = track.stride(sample - 1);
            double own = track.stride(sample);
            double after = track.stride(sample + 1);
            double excess = Math.min(
                    excess(before, own, after),
                    excess(
                            before / frameSeconds(sample - 1),
                            own / frameSeconds(sample),
                            after / frameSeconds(sample + 1)));
            if (excess > Tolerances.STRIDE_CV_LIMIT
                    && included.test(sample - 1)
                    && included.test(sample)
                    && included.test(sample + 1)) {
                near++;
                far += isPlainLapse(sample, excess, window)
                        ? FEWEST_FLICKERS
                        : excess > 2 * Tolerances.STRIDE_CV_LIMIT ? 1 : 0;
            }
        }
        return far >= FEWEST_FLICKERS || near == mostNear;
    }

    /** At full speed on a straight line no bounce is to blame, so one stride of half or twice its neighbours' is enough. */
    private boolean isPlainLapse(int sample, double excess, Window window) {
        Vec before = track.movement(sample - 1);
        return excess > 1
                && before.distanceTo(track.movement(sample + 1)) < Tolerances.STRIDE_CV_LIMIT * before.length()
                && before.length() > (1 - Tolerances.STRIDE_CV_LIMIT) * window.mean(track::stride);
    }

    /** By what fraction a speed is above both its neighbours, or they are above it. */
    private static double excess(double before, double own, double after) {
        return (own > before ? own / Math.max(before, after) : Math.min(before, after) / own) - 1;
    }

    private StrideDeviations measure(Window window, IntPredicate included, boolean untilUneven) {
        int from = Math.max(1, window.from() - reach);
        int until = Math.min(track.samples(), window.until() + reach);
        if (!track.drawn().movesWithin(from - 1, until)) {
            return StrideDeviations.NONE;
        }
        int[] samples = Indexes.where(from, until, sample -> included.test(sample) && frameSeconds(sample) > 0);
        if (samples.length == 0) {
            return StrideDeviations.NONE;
        }
        StrideDeviations best = measure(window, samples, Way.BY_SECOND, untilUneven);
        for (Way way : List.of(Way.BY_FRAME, Way.ALONG_PATH)) {
            if (!best.isEven()) {
                StrideDeviations other =
                        measure(window, way == Way.ALONG_PATH ? onPath(samples) : samples, way, untilUneven);
                best = other.sums().count() > 0 && other.isEven() ? other : best.orMoreEven(other);
            }
        }
        return best;
    }

    /** The samples that are drawn along a move; none if the actor also moves anywhere else. */
    private int[] onPath(int[] samples) {
        int[] onPath = new int[samples.length];
        int count = 0;
        for (int sample : samples) {
            if (isOnPath(sample - 1) && isOnPath(sample)) {
                onPath[count++] = sample;
            } else if (track.stride(sample) > 0) {
                return new int[0];
            }
        }
        return Arrays.copyOf(onPath, count);
    }

    private boolean isOnPath(int sample) {
        return alignment != null
                && alignment.distanceFromPath(sample)
                        < Tolerances.VISIBLE_STEP_FRACTION * alignment.path().speed(alignment.drawnStep(sample));
    }

    private VelocitySeries seriesOf(int[] samples, Way way) {
        Vec[] velocities = new Vec[samples.length];
        double[] seconds = new double[samples.length];
        for (int index = 0; index < samples.length; index++) {
            int sample = samples[index];
            Vec movement = way == Way.ALONG_PATH && alignment != null
                    ? new Vec(alignment.shownTick(sample) - alignment.shownTick(sample - 1), 0)
                    : track.movement(sample);
            velocities[index] = way == Way.BY_FRAME ? movement : movement.times(1 / frameSeconds(sample));
            seconds[index] = timeline.seconds(track.actor().firstFrame() + sample) - frameSeconds(sample) / 2;
        }
        return new VelocitySeries(velocities, seconds, reach);
    }

    private StrideDeviations measure(Window window, int[] samples, Way way, boolean untilUneven) {
        int first = Indexes.insertionPoint(samples, window.from());
        int end = Indexes.insertionPoint(samples, window.until());
        VelocitySeries series = seriesOf(samples, way);
        float[] error = new float[window.length()];
        // A rest would make the few strides beside it look huge against the mean.
        int count = 0;
        double meanSpeed = 0;
        double meanStride = 0;
        double meanSeconds = 0;
        for (int index = first; index < end; index++) {
            if (series.isInMotion(index)) {
                count++;
                meanSpeed += (series.get(index).length() - meanSpeed) / count;
                meanStride += (track.stride(samples[index]) - meanStride) / count;
                meanSeconds += (frameSeconds(samples[index]) - meanSeconds) / count;
            }
        }
        if (meanSpeed == 0) {
            return StrideDeviations.NONE;
        }
        double perSecond = way == Way.BY_FRAME ? 0 : 1 / meanSeconds;
        double noise = MEDIAN_NOISE_RATIO
                * (movingAxes(samples, first, end) * Statistics.square(quantization.distanceNoise() / meanStride)
                        + Statistics.square(quantization.durationNoiseSeconds() * perSecond));
        double byRounding = ROUNDING_UNITS
                * (quantization.positionUnit() / meanStride + quantization.timeUnitSeconds() * perSecond);

        int lapses = 0;
        int swings = 0;
        Vec lastLapse = Vec.ZERO;
        for (int index = first; index < end; index++) {
            // A wrong speed on a short frame is a small error in the stride, and rounding makes such speeds.
            double scale =
                    (way == Way.BY_FRAME ? 1 : Math.min(1, frameSeconds(samples[index]) / meanSeconds)) / meanSpeed;
            Vec deviation =
                    series.deviation(index, Tolerances.EVEN_STRIDE_CV / scale).times(scale);
            error[samples[index] - window.from()] = (float) deviation.length();
            boolean isLapse =
                    deviation.length() > Tolerances.STRIDE_CV_LIMIT && deviation.largestCoordinate() > byRounding;
            boolean swingsOver = isLapse && deviation.dot(lastLapse) <= 0;
            swings = isLapse ? swings + (swingsOver ? 1 : 0) : 0;
            // A long stride and the short one that makes up for it are one lapse.
            lapses += swingsOver && swings % 2 == 1 ? 1 : 0;
            lastLapse = isLapse ? deviation : Vec.ZERO;
            if (untilUneven && deviation.length() > StrideDeviations.LARGEST_EVEN_ERROR) {
                break;
            }
        }
        // Where most frames stand still the median is no stride at all, and the mean is the fairer standard.
        double squares = Math.min(
                squaresWithoutALoneLeap(error), series.squaresAboutMean(first, end) / Statistics.square(meanSpeed));
        return new StrideDeviations(
                new StrideSums(count, count, count + squares, count * noise, lapses),
                error,
                noise > Statistics.square(Tolerances.NOISE_FLOOR_CV));
    }

    /** Each axis on which the actor moves is rounded by itself. */
    private int movingAxes(int[] samples, int first, int end) {
        return Indexes.count(
                0,
                3,
                axis -> Indexes.any(
                        first, end, index -> track.movement(samples[index]).along(axis) != 0));
    }

    /** One leap, with the stride that makes up for it, is no rhythm. It must not lend its size to a few small lapses. */
    private static double squaresWithoutALoneLeap(float[] error) {
        float[] sorted = error.clone();
        Arrays.sort(sorted);
        double largestKept = sorted.length < 3 ? 0 : LONE_LEAP_RATIO * sorted[sorted.length - 3];
        double squares = 0;
        for (float each : sorted) {
            squares += each > largestKept ? 0 : Statistics.square(each);
        }
        return squares;
    }

    private double frameSeconds(int sample) {
        return timeline.lengthNanos(track.actor().firstFrame() + sample) / 1e9;
    }
}
