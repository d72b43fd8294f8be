package lerpscope.analysis.metrics;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.Interval;
import lerpscope.analysis.segments.Segments;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
import org.jspecify.annotations.Nullable;

/** How even a track's strides are: against a correct blend where one is known, and elsewhere against each other. */
public final class StrideMetrics {
    /** Without ticks to say what is meant, a bounce makes two lapses. A fault in a blend makes one or more on every tick. */
    private static final int FEWEST_DRAWN_LAPSES = 4;

    /** Where rounding or missing ticks blur the strides, one lapse may be the blur. */
    private static final int FEWEST_ROUGH_LAPSES = 2;

    private final List<Window> windows;
    private final @Nullable BlendStrides blend;
    private final List<StrideDeviations> drawn;
    private final float[] error;
    private final BitSet unevenWindows = new BitSet();
    private final double cv;

    private StrideMetrics(
            List<Window> windows, @Nullable BlendStrides blend, List<StrideDeviations> drawn, IntPredicate smooth) {
        this.windows = windows;
        this.blend = blend;
        this.drawn = drawn;
        List<StrideSums> drawnSums = drawn.stream().map(StrideDeviations::sums).toList();
        List<UnevenWindows> standards = new ArrayList<>();
        if (blend != null) {
            standards.add(
                    UnevenWindows.of(blend.sums(BlendStrides.Kind.USUAL), StrideSums::standsOutFromNoise, smooth));
            standards.add(UnevenWindows.of(blend.sums(BlendStrides.Kind.SLOW), StrideSums::standsOutFromNoise, smooth));
            standards.add(UnevenWindows.of(
                    blend.sums(BlendStrides.Kind.ROUGH),
                    sums -> sums.standsOutFromNoise() && sums.lapses() >= FEWEST_ROUGH_LAPSES,
                    smooth));
        }
        standards.add(UnevenWindows.of(drawnSums, sums -> sums.lapses() >= FEWEST_DRAWN_LAPSES, index -> false));
        standards.forEach(standard -> unevenWindows.or(standard.windows()));
        error = errors(windows, blend, drawn);
        cv = unevenWindows.isEmpty()
                ? evenCv(standards, blend, drawn)
                : standards.stream()
                        .filter(standard -> !standard.windows().isEmpty())
                        .findFirst()
                        .orElseThrow()
                        .cv();
    }

    static StrideMetrics of(PathAlignment alignment, FrameTimeline timeline, List<Window> windows) {

        DrawnStrides strides = new DrawnStrides(alignment.track(), timeline, alignment.quantization(), alignment);
        IntPredicate isUnsteady = sample -> movesUnsteadily(alignment, sample);
        List<StrideDeviations> unsteady = windows.stream()
                .map(window -> strides.measureUnsteady(window, alignment.segments(), isUnsteady))
                .toList();
        // The straight line between ticks is not the only healthy way: what is smooth by itself needs no other
        // standard.
        BlendStrides blend = new BlendStrides(alignment, windows);
        IntPredicate smooth = index -> onlyRoundsCorners(alignment, blend, windows.get(index))
                || strides.isEven(windows.get(index), alignment.segments()::isSteady);
        return new StrideMetrics(windows, blend, unsteady, smooth);
    }

    /** A curved blend slows into a sharp turn and speeds out of it, and is straight wherever the ticks are. */
    private static boolean onlyRoundsCorners(PathAlignment alignment, BlendStrides blend, Window window) {
        return !window.any(sample -> blend.error(sample) > Tolerances.EVEN_STRIDE_CV
                && !(alignment.mayBeOnACurve(sample) && alignment.mayBeOnACurve(sample - 1)));
    }

    static StrideMetrics ofDrawn(
            Track track, Quantization quantization, Segments segments, FrameTimeline timeline, List<Window> windows) {
        DrawnStrides strides = new DrawnStrides(track, timeline, quantization, null);
        IntPredicate included = sample -> !isHeld(track, segments, sample)
                && (!segments.isIn(Interval.Kind.JUMP, sample) || isHeld(track, segments, sample - 1))
                && !track.frozen().get(sample - 1);
        return new StrideMetrics(
                windows,
                null,
                windows.stream()
                        .map(window -> strides.measure(window, included))
                        .toList(),
                index -> false);
    }

    private static boolean isHeld(Track track, Segments segments, int sample) {
        return segments.isStopped(sample) && track.stride(sample) == 0;
    }

    /** Moved between ticks, in slow motion, in a recovery, or on through what the file marks as a freeze. */
    private static boolean movesUnsteadily(PathAlignment alignment, int sample) {
        Segments segments = alignment.segments();
        if (segments.isIn(Interval.Kind.MOVED_BETWEEN_TICKS, sample)) {
            return !segments.isStopped(sample) && !segments.isStopped(sample - 1);
        }
        if (segments.isSteady(sample)
                || segments.leavesTickPath(sample)
                || isHeld(alignment.track(), segments, sample)
                || isHeld(alignment.track(), segments, sample - 1)) {
            return false;
        }
        int newest = alignment.path().pointOf(sample);
        return !alignment.clock().isOverdue(sample)
                && alignment.steps().isMove(newest)
                && !alignment.steps().isJump(Math.min(newest, alignment.expectedStep(sample)));
    }

    /** The few strides that rounding spares are the long ones and no fair sample, so they give no figure. */
    private static double evenCv(
            List<UnevenWindows> standards, @Nullable BlendStrides blend, List<StrideDeviations> drawn) {
        if (blend != null && !Double.isNaN(standards.get(0).cv())) {
            return standards.get(0).cv();
        }
        List<StrideSums> resolved = drawn.stream()
                .filter(result -> !result.belowNoiseFloor())
                .map(StrideDeviations::sums)
                .toList();
        return UnevenWindows.of(resolved, sums -> false, index -> false).cv();
    }

    private static float[] errors(List<Window> windows, @Nullable BlendStrides blend, List<StrideDeviations> drawn) {
        float[] error =
                blend == null ? new float[windows.get(windows.size() - 1).until()] : blend.errors();
        Indexes.each(0, windows.size(), index -> {
            float[] ofWindow = drawn.get(index).error();
            for (int sample = windows.get(index).from(), inWindow = 0;
                    inWindow < ofWindow.length;
                    sample++, inWindow++) {
                if (blend == null || !blend.counts(sample)) {
                    error[sample] = ofWindow[inWindow];
                }
            }
        });
        return error;
    }

    /** The track's stride CV; NaN where it has none. */
    public double cv() {
        return cv;
    }

    /** The CV of one window alone, by the standard that most of its strides have; NaN where it has none. */
    public double cv(int window) {
        StrideSums most = StrideSums.NONE;
        for (StrideSums sums : sumsOf(window)) {
            most = sums.count() > most.count() ? sums : most;
        }
        return most.cv();
    }

    public boolean isUneven(int window) {
        return unevenWindows.get(window);
    }

    /** Whether most strides of a window were measured exactly, against a correct blend. */
    public boolean isExact(int window) {
        return blend != null
                && 2
                                * (blend.sums(BlendStrides.Kind.USUAL, window).count()
                                        + blend.sums(BlendStrides.Kind.SLOW, window)
                                                .count())
                        > strideCount(window);
    }

    /** 1 for a correct stride; NaN where a correct blend is unknown or nearly still. */
    public double ratio(int sample) {
        return blend == null ? Double.NaN : blend.ratio(sample);
    }

    /** How far a stride is from what it should be, as a fraction of that; 0 where it was not judged. */
    public double error(int sample) {
        return error[sample];
    }

    int strideCount(int window) {
        int count = 0;
        for (StrideSums sums : sumsOf(window)) {
            count += sums.count();
        }
        return count;
    }

    /** Whether rounding could hide a CV at the limit from the strides that were held against each other. */
    boolean isBelowNoiseFloor(int window) {
        return drawn.get(window).belowNoiseFloor();
    }

    /** Whether the actor leaps in a window, as far as strides alone can tell. */
    public boolean leaps(int window) {
        return drawn.get(window).leaps();
    }

    BitSet unevenSamples() {
        BitSet uneven = new BitSet();
        unevenWindows.stream().forEach(index -> {
            for (int sample = windows.get(index).from();
                    sample < windows.get(index).until();
                    sample++) {
                if (error[sample] > Tolerances.STRIDE_CV_LIMIT) {
                    uneven.set(sample);
                }
            }
        });
        return uneven;
    }

    private StrideSums[] sumsOf(int window) {
        StrideSums againstEachOther = drawn.get(window).sums();
        return blend == null
                ? new StrideSums[] {againstEachOther}
                : new StrideSums[] {
                    blend.sums(BlendStrides.Kind.USUAL, window),
                    blend.sums(BlendStrides.Kind.SLOW, window),
                    blend.sums(BlendStrides.Kind.ROUGH, window),
                    againstEachOther
                };
    }
}
