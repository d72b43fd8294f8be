package lerpscope.diagnosis.causes;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Jolts;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.Subject;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.diagnosis.fit.FrameSample;
import lerpscope.diagnosis.fit.ModelFit;
import lerpscope.diagnosis.fit.SampleWindow;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** The actor is drawn ahead of its newest tick, along its last step. */
final class ExtrapolationDetector implements Detector {
    /** A median α above this is ahead of the newest tick by more than the fitted clock can be wrong. */
    private static final double AHEAD_ALPHA = 1.05;

    @Override
    public Cause cause() {
        return Cause.EXTRAPOLATION;
    }

    @Override
    public Symptom symptom() {
        return Symptom.WRONG_BLEND;
    }

    @Override
    public List<Requirement> needs() {
        return List.of(Requirement.SIMULATED_POSITIONS);
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.STRIDE_CV, Measure.OFF_PATH, Measure.STANDING_JITTER);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        return window.fitted()
                .filter(fitted -> fitted.samples().median(FrameSample::alpha) > AHEAD_ALPHA)
                .flatMap(fitted -> examine(window, fitted.samples(), fitted.correct()));
    }

    private static Optional<Evidence> examine(SuspectWindow window, SampleWindow samples, ModelFit alongPath) {
        double shift = samples.phaseError(sample -> sample.alpha() - 1 - sample.sinceTick());
        Function<FrameSample, Vec> extrapolated = sample -> sample.blend(1 + sample.sinceTick() + shift);
        ModelFit ahead = ModelFit.of(samples, extrapolated, 1);
        // On a straight line extrapolation is smooth, so it is held against the nearest that a blend can draw.
        ModelFit atNewest = ModelFit.of(samples, FrameSample::newest, 1);
        // An actor that is ahead and yet follows turns which it cannot know of is blended, and its log is a tick late.
        boolean logIsLate = !ahead.isNegligible() && alongPath.isFarBetterThan(ahead);
        if (!logIsLate
                && ModelFit.ifBetterThan(atNewest, samples, extrapolated, 1).isEmpty()) {
            return Optional.empty();
        }
        Extent extent = window.extentOf(
                        window.window().where(window.analysis().metrics().failsOn(Measure.OFF_PATH)),
                        samples.alignment()::distanceFromPath)
                .orElseGet(() -> window.unevenExtent().withSize(0));
        return Optional.of(new Evidence(
                extent,
                ahead.supportOver(logIsLate ? alongPath : atNewest),
                overshoots(window, samples.alignment()),
                false,
                ExtrapolationDetector::describe,
                ahead.error()));
    }

    /** What is moved evenly on every frame is ahead of its ticks too, but it never has to jump back. */
    private static boolean overshoots(SuspectWindow window, PathAlignment alignment) {
        TrackAnalysis analysis = window.analysis();
        Track track = analysis.track();
        Window span = window.window();
        double visible = analysis.quantization().tolerance() / 2
                + span.samples().mapToDouble(track::stride).average().orElse(0) / 2;
        return window.failsAMeasure()
                || IntStream.range(Math.max(2, span.from()), Math.min(track.samples() - 1, span.until()))
                        .anyMatch(sample -> alignment
                                        .steps()
                                        .isMove(alignment.path().pointOf(sample))
                                && analysis.segments().isSteady(sample)
                                && Jolts.sizeOn(track.drawn()::get, sample, analysis.timeline(), analysis.frameOf(0))
                                        > visible);
    }

    private static String describe(Subject actor, Extent extent, MetricValues values) {
        return actor
                + " is drawn ahead of its newest tick, along its last step, so it overshoots at every stop and turn."
                + (extent.size() > 0 ? " It is up to " + actor.distance(extent.size()) + " off its path." : "");
    }
}
