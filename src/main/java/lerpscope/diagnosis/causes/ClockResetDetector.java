package lerpscope.diagnosis.causes;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import lerpscope.analysis.metrics.Measure;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.fit.FrameSample;
import lerpscope.diagnosis.fit.RenderModel;
import lerpscope.diagnosis.fit.SampleWindow;
import lerpscope.recording.Vec;

/** α comes from a timer that each tick sets to zero. */
final class ClockResetDetector extends ModelDetector {
    /** A timer's length may be tuned by hand, but within this factor of a tick. */
    private static final double FURTHEST_PACE = 5;

    @Override
    public Cause cause() {
        return Cause.CLOCK_RESET;
    }

    @Override
    public List<Requirement> needs() {
        return List.of(
                Requirement.SIMULATED_POSITIONS, Requirement.FRAMES_BETWEEN_TICKS, Requirement.FRAMES_OUT_OF_STEP);
    }

    /** A blend that starts from the drawn position cuts corners, and finishes its last step late. */
    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.STRIDE_CV, Measure.OFF_PATH, Measure.STANDING_JITTER);
    }

    @Override
    List<RenderModel> models(SampleWindow samples) {
        List<RenderModel> models = new ArrayList<>();
        // The timer is zeroed either before the frame's time is added or after.
        for (ToDoubleFunction<FrameSample> timer : List.<ToDoubleFunction<FrameSample>>of(
                FrameSample::timer, sample -> sample.timer() - sample.arrivalFrameLengthTicks())) {
            addForms(models, samples, timer, false);
            if (samples.resolvesStrides()) {
                addForms(models, samples, timer, true);
            }
        }
        return models;
    }

    /** Capped at 1, uncapped, and with a length of its own. */
    private static void addForms(
            List<RenderModel> models, SampleWindow samples, ToDoubleFunction<FrameSample> timer, boolean fromDrawn) {
        Function<FrameSample, Vec> start = fromDrawn ? FrameSample::drawnBeforeTick : FrameSample::previous;
        Supplier<String> behaviour =
                () -> "has an α that starts again with each tick, wherever in the frame that tick fell"
                        + (fromDrawn ? ", and blends on from the drawn position." : ".");
        double pace = samples.median(sample -> {
            double alpha = sample.drawn().fractionBetween(start.apply(sample), sample.newest());
            return sample.isUnclamped(alpha) ? alpha / timer.applyAsDouble(sample) : Double.NaN;
        });
        models.add(RenderModel.of(position(start, timer, 1, 1), behaviour));
        models.add(RenderModel.of(position(start, timer, 1, Double.POSITIVE_INFINITY), behaviour));
        if (pace > 1 / FURTHEST_PACE && pace < FURTHEST_PACE) {
            double gain = fromDrawn ? Math.min(1, pace * samples.median(FrameSample::timer)) : 1;
            models.add(new RenderModel(position(start, timer, pace, 1), gain, behaviour));
        }
    }

    private static Function<FrameSample, Vec> position(
            Function<FrameSample, Vec> start, ToDoubleFunction<FrameSample> timer, double pace, double cap) {
        return sample ->
                start.apply(sample).towards(sample.newest(), Math.min(cap, pace * timer.applyAsDouble(sample)));
    }
}
