package lerpscope.diagnosis.causes;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.fit.RenderModel;
import lerpscope.diagnosis.fit.SampleWindow;

/** α is passed through an easing curve. */
final class EasedBlendDetector extends ModelDetector {
    /** Halving this often finds an α to within 0.0002. */
    private static final int HALVINGS = 12;

    private record Easing(String name, DoubleUnaryOperator curve) {
        double invert(double eased) {
            double alpha = 0.5;
            for (int halving = 0; halving < HALVINGS; halving++) {
                alpha += Math.scalb(curve.applyAsDouble(alpha) < eased ? 0.25 : -0.25, -halving);
            }
            return alpha;
        }
    }

    private static final List<Easing> EASINGS = List.of(
            new Easing("smoothstep", t -> t * t * (3 - 2 * t)),
            new Easing("smootherstep", t -> t * t * t * (10 + t * (6 * t - 15))),
            new Easing("a sine ease", t -> (1 - Math.cos(Math.PI * t)) / 2),
            new Easing("a quadratic ease", t -> t < 0.5 ? 2 * t * t : 1 - 2 * (1 - t) * (1 - t)),
            new Easing("a cubic ease", t -> t < 0.5 ? 4 * t * t * t : 1 - 4 * (1 - t) * (1 - t) * (1 - t)),
            new Easing("a sine ease-out", t -> Math.sin(Math.PI * t / 2)),
            new Easing("a quadratic ease-in", t -> t * t),
            new Easing("a quadratic ease-out", t -> 1 - (1 - t) * (1 - t)),
            new Easing("a cubic ease-in", t -> t * t * t),
            new Easing("a cubic ease-out", t -> 1 - (1 - t) * (1 - t) * (1 - t)));

    @Override
    public Cause cause() {
        return Cause.EASED_BLEND;
    }

    @Override
    List<RenderModel> models(SampleWindow samples) {
        return EASINGS.stream().map(easing -> fitted(easing, samples)).toList();
    }

    private static RenderModel fitted(Easing easing, SampleWindow samples) {
        double shift = samples.phaseError(sample ->
                sample.isUnclamped(sample.alpha()) ? easing.invert(sample.alpha()) - sample.sinceTick() : Double.NaN);
        return RenderModel.of(
                sample -> sample.blend(easing.curve.applyAsDouble(Statistics.clamp(sample.sinceTick() + shift, 0, 1))),
                () -> "is blended by " + easing.name + " of α, so its speed swells and falls within every tick.");
    }
}
