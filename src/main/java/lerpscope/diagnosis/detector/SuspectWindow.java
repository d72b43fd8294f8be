package lerpscope.diagnosis.detector;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.camera.CameraMotion;
import lerpscope.analysis.metrics.StrideMetrics;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.diagnosis.fit.CorrectBlend;
import lerpscope.diagnosis.fit.ModelFit;
import lerpscope.diagnosis.fit.SampleWindow;
import lerpscope.recording.Omissions;

/** One window of one track, as the detectors see it. Its samples and their correct fit are made when first asked for. */
public final class SuspectWindow {
    /** A window's samples, and how well a correct blend draws them. */
    public record Fitted(SampleWindow samples, ModelFit correct) {}

    private final SuspectTrack suspect;
    private final TrackAnalysis analysis;
    private final int index;
    private final Map<Class<?>, Optional<?>> remembered = new HashMap<>();
    private boolean isFitted;
    private Optional<Fitted> fitted = Optional.empty();

    public SuspectWindow(SuspectTrack suspect, int index) {
        this.suspect = suspect;
        this.index = index;
        analysis = suspect.analysis();
    }

    public SuspectTrack suspect() {
        return suspect;
    }

    /** This window together with so many on each side of it. */
    public Window around(int reach) {
        return Window.around(analysis.metrics().windows(), index, reach);
    }

    public TrackAnalysis analysis() {
        return analysis;
    }

    public Window window() {
        return analysis.metrics().windows().get(index);
    }

    public CameraMotion camera() {
        return suspect.scene().camera();
    }

    public Omissions omissions() {
        return suspect.scene().recording().history().omissions();
    }

    /** For what several detectors work out from the same window. */
    public <T> Optional<T> once(Class<T> type, Supplier<Optional<T>> find) {
        return remembered.computeIfAbsent(type, key -> find.get()).map(type::cast);
    }

    /** Empty where the track has drawn positions alone. */
    public Optional<PathAlignment> alignment() {
        return Optional.ofNullable(analysis.alignment());
    }

    /** Empty where the track has no ticks, or too few of the window's samples can tell models apart. */
    public Optional<Fitted> fitted() {
        if (!isFitted) {
            isFitted = true;
            fitted = alignment()
                    .flatMap(alignment -> SampleWindow.of(alignment, window()))
                    .map(samples -> new Fitted(samples, CorrectBlend.fit(samples)));
        }
        return fitted;
    }

    public boolean isUneven() {
        return analysis.metrics().strides().isUneven(index);
    }

    public boolean failsAMeasure() {
        return analysis.metrics().fails(window());
    }

    /** Whether a stride is off by most of its length, as far as strides alone can tell. */
    public boolean leaps() {
        return analysis.metrics().strides().leaps(index);
    }

    /** Whether its strides could be measured against a correct blend, above the noise floor. */
    public boolean isExact() {
        return analysis.metrics().strides().isExact(index);
    }

    /** NaN where it has none. */
    public double strideCv() {
        return analysis.metrics().strides().cv(index);
    }

    /** Where and how far some samples of this track go wrong; empty where there are none. */
    public Optional<Extent> extentOf(int[] samples, IntToDoubleFunction size) {
        if (samples.length == 0) {
            return Optional.empty();
        }
        int worst = samples[0];
        double largest = size.applyAsDouble(worst);
        int first = worst;
        int last = worst;
        for (int index = 1; index < samples.length; index++) {
            int sample = samples[index];
            double own = size.applyAsDouble(sample);
            if (own > largest) {
                worst = sample;
                largest = own;
            }
            first = Math.min(first, sample);
            last = Math.max(last, sample);
        }
        return Optional.of(new Extent(
                analysis.frameOf(first), analysis.frameOf(last), analysis.frameOf(worst), largest, samples.length));
    }

    /** The window's uneven strides, or all of it where no one stride is; its size is the window's stride CV. */
    public Extent unevenExtent() {
        StrideMetrics strides = analysis.metrics().strides();
        int[] uneven = window().where(sample -> strides.error(sample) > Tolerances.STRIDE_CV_LIMIT);
        Extent extent = extentOf(uneven.length > 0 ? uneven : window().everySample(), strides::error)
                .orElseThrow();
        double cv = strideCv();
        return extent.withSize(cv > 0 ? cv : 0);
    }
}
