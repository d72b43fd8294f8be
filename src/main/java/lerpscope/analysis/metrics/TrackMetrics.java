package lerpscope.analysis.metrics;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.segments.Segments;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
import org.jspecify.annotations.Nullable;

/** The measures of one track, window by window and sample by sample. */
public final class TrackMetrics {
    private final List<Window> windows;
    private final StrideMetrics strides;
    private final StandingJitter standing;
    private final TrackCoverage coverage;
    private final MetricValues values;
    private final Map<Measure, BitSet> failing = new EnumMap<>(Measure.class);
    private final BitSet failingAny = new BitSet();

    private TrackMetrics(
            List<Window> windows,
            StrideMetrics strides,
            StandingJitter standing,
            PathErrors path,
            TrackCoverage coverage,
            MetricValues values) {
        this.windows = windows;
        this.strides = strides;
        this.standing = standing;
        this.coverage = coverage;
        this.values = values;
        BitSet shakes = (BitSet) standing.shakesAtRest().clone();
        shakes.or(standing.shakesInPause());
        failing.put(Measure.STRIDE_CV, strides.unevenSamples());
        failing.put(Measure.STANDING_JITTER, shakes);
        failing.put(Measure.OFF_PATH, path.offPath());
        failing.put(Measure.SLIDES, path.sliding());
        failing.values().forEach(failingAny::or);
    }

    /** For a track with ticks. The float error is how far float arithmetic can move a position in this recording. */
    public static TrackMetrics of(
            PathAlignment alignment, FrameTimeline timeline, StandingLimit limit, double floatError) {
        List<Window> windows = Window.split(
                alignment.track().actor(), timeline, alignment.clock().rate());
        StrideMetrics strides = StrideMetrics.of(alignment, timeline, windows);
        StandingJitter standing = StandingJitter.of(alignment, limit, floatError);
        PathErrors path = PathErrors.of(alignment, timeline, windows, strides, floatError);
        // A count of zero on something that stood still is no measurement.
        boolean moved = alignment.path().lastMove(alignment.path().size() - 1) > 0;
        MetricValues values = new MetricValues(
                orNull(strides.cv()),
                moved || standing.count() > 0 ? standing.count() : null,
                (moved && path.checkedPath()) || !path.offPath().isEmpty()
                        ? path.offPath().cardinality()
                        : null,
                moved || path.slides() > 0 ? path.slides() : null,
                orNull(alignment.overallLagTicks() * 1000 / alignment.clock().rate()));
        return new TrackMetrics(
                windows, strides, standing, path, TrackCoverage.of(alignment, timeline, windows, strides), values);
    }

    /** For a track of drawn positions alone, which has a stride CV and no other measure. */
    public static TrackMetrics ofDrawn(
            Track track, Quantization quantization, Segments segments, FrameTimeline timeline) {
        List<Window> windows = Window.split(track.actor(), timeline, Double.NaN);
        StrideMetrics strides = StrideMetrics.ofDrawn(track, quantization, segments, timeline, windows);
        return new TrackMetrics(
                windows,
                strides,
                StandingJitter.NONE,
                PathErrors.NONE,
                TrackCoverage.ofDrawn(track, quantization, segments, timeline, windows, strides),
                new MetricValues(orNull(strides.cv()), null, null, null, null));
    }

    private static @Nullable Double orNull(double value) {
        return Double.isNaN(value) ? null : value;
    }

    public List<Window> windows() {
        return windows;
    }

    public StrideMetrics strides() {
        return strides;
    }

    public StandingJitter standing() {
        return standing;
    }

    public TrackCoverage coverage() {
        return coverage;
    }

    public MetricValues values() {
        return values;
    }

    /** Whether a measure shows a fault on a sample. */
    public IntPredicate failsOn(Measure measure) {
        return requireNonNull(failing.get(measure))::get;
    }

    public boolean fails(Measure measure, Window window) {
        return window.holdsAny(requireNonNull(failing.get(measure)));
    }

    /** Whether any measure shows a fault in a window. */
    public boolean fails(Window window) {
        return window.holdsAny(failingAny);
    }

    /** The samples on which any measure shows a fault. */
    public BitSet failingSamples() {
        return (BitSet) failingAny.clone();
    }
}
