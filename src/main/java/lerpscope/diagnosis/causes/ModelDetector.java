package lerpscope.diagnosis.causes;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.diagnosis.fit.ModelFit;
import lerpscope.diagnosis.fit.RenderModel;
import lerpscope.diagnosis.fit.SampleWindow;
import org.jspecify.annotations.Nullable;

/** A detector that draws the window again under its bug, and reports that if it reproduces the recording. */
abstract class ModelDetector implements Detector {
    /** Less support than this in a window is what fitting one more number gains by chance. */
    private static final double LEAST_SUPPORT = 3;

    private record Match(RenderModel model, ModelFit fit) {}

    /** The forms that the bug takes, with their numbers fitted to these samples. */
    abstract List<RenderModel> models(SampleWindow samples);

    /** Forms with one more number to fit, tried only where none of the plain forms reproduces the window exactly. */
    List<RenderModel> tunedModels(SampleWindow samples) {
        return List.of();
    }

    /** Whether its models use the time since the tick, which slow motion blurs. */
    boolean needsExactClock() {
        return true;
    }

    /** Where the metrics have no exact CV, the samples' own strides say whether anything shows. */
    boolean isVisible(SuspectWindow window, SampleWindow samples) {
        // A late tick makes its window uneven whatever the blend does.
        if (Symptom.LATE_TICK.showsIn(window)) {
            return samples.strideDeviation() > Tolerances.EVEN_STRIDE_CV;
        }
        return window.isUneven()
                || (window.isExact() ? window.strideCv() : samples.strideDeviation()) > Tolerances.EVEN_STRIDE_CV;
    }

    @Override
    public Symptom symptom() {
        return Symptom.WRONG_BLEND;
    }

    @Override
    public List<Requirement> needs() {
        return List.of(Requirement.SIMULATED_POSITIONS, Requirement.FRAMES_BETWEEN_TICKS);
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.STRIDE_CV);
    }

    /** A wrong α can look like a streak for a tick or two. A model that draws the whole window is the better answer. */
    @Override
    public Set<Cause> outranks() {
        return Set.of(Cause.MIXED_SPACES, Cause.STALE_PREVIOUS);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        return window.fitted()
                .filter(fitted -> fitted.samples().hasExactClock() || !needsExactClock())
                .flatMap(fitted -> bestModel(window, fitted.samples(), fitted.correct()));
    }

    private Optional<Evidence> bestModel(SuspectWindow window, SampleWindow samples, ModelFit correct) {
        double leastSupport = LEAST_SUPPORT + samples.chanceSupport();
        if (correct.loss() < leastSupport) {
            return Optional.empty();
        }
        Match best = bestOf(models(samples), null, samples, correct);
        if (best == null || !best.fit.isExact()) {
            best = bestOf(tunedModels(samples), best, samples, correct);
        }
        return best == null || best.fit.supportOver(correct) <= leastSupport
                ? Optional.empty()
                : Optional.of(new Evidence(
                        window.unevenExtent(),
                        best.fit.supportOver(correct),
                        isVisible(window, samples),
                        samples.isBlurred(),
                        withStrides(best.model.behaviour()),
                        best.fit.error()));
    }

    private static @Nullable Match bestOf(
            List<RenderModel> models, @Nullable Match soFar, SampleWindow samples, ModelFit correct) {
        Match best = soFar;
        for (RenderModel model : models) {
            if (best != null && best.fit.isExact()) {
                break;
            }
            Optional<ModelFit> fit = ModelFit.ifBetterThan(correct, samples, model.position(), model.gain());
            if (fit.isPresent() && (best == null || fit.get().loss() < best.fit.loss())) {
                best = new Match(model, fit.get());
            }
        }
        return best;
    }

    /** Says what the actor does, and then how uneven that makes its strides. */
    static Evidence.Description withStrides(Supplier<String> behaviour) {
        return (actor, extent, values) -> {
            double cv = Objects.requireNonNullElse(values.strideCv(), 0.0);
            return actor + " " + behaviour.get()
                    + (cv > Tolerances.EVEN_STRIDE_CV ? " Its strides vary by " + Words.percent(cv) + "." : "");
        };
    }
}
