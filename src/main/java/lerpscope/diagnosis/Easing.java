package lerpscope.diagnosis;

import java.util.Arrays;
import java.util.List;

/** The curves that games pass α through. */
enum Easing {
    SMOOTHSTEP("smoothstep"),
    SMOOTHERSTEP("smootherstep"),
    SINE("a sine ease"),
    QUADRATIC("a quadratic ease"),
    CUBIC("a cubic ease"),
    SINE_OUT("a sine ease-out"),
    QUADRATIC_IN("a quadratic ease-in"),
    QUADRATIC_OUT("a quadratic ease-out"),
    CUBIC_IN("a cubic ease-in"),
    CUBIC_OUT("a cubic ease-out");

    private static final int HALVINGS = 12;

    private final String words;

    Easing(String words) {
        this.words = words;
    }

    static List<Drawing> fittedTo(Burst burst) {
        return Arrays.stream(values()).map(curve -> curve.drawing(burst)).toList();
    }

    private Drawing drawing(Burst burst) {
        double shift = burst.phaseError(
                probe -> KnownDrawings.isFree(probe.alpha()) ? undo(probe.alpha()) - probe.sinceTick() : Double.NaN);
        return Drawing.ofAlpha(
                Cause.EASED_BLEND,
                probe -> apply(KnownDrawings.within(probe.sinceTick() + shift)),
                () -> "is blended by " + words + " of α, so its speed swells and falls within every tick.");
    }

    private double apply(double alpha) {
        double rest = 1 - alpha;
        return switch (this) {
            case SMOOTHSTEP -> alpha * alpha * (3 - 2 * alpha);
            case SMOOTHERSTEP -> alpha * alpha * alpha * (10 + alpha * (6 * alpha - 15));
            case SINE -> (1 - Math.cos(Math.PI * alpha)) / 2;
            case QUADRATIC -> alpha < 0.5 ? 2 * alpha * alpha : 1 - 2 * rest * rest;
            case CUBIC -> alpha < 0.5 ? 4 * alpha * alpha * alpha : 1 - 4 * rest * rest * rest;
            case SINE_OUT -> Math.sin(Math.PI * alpha / 2);
            case QUADRATIC_IN -> alpha * alpha;
            case QUADRATIC_OUT -> 1 - rest * rest;
            case CUBIC_IN -> alpha * alpha * alpha;
            case CUBIC_OUT -> 1 - rest * rest * rest;
        };
    }

    private double undo(double eased) {
        double alpha = 0.5;
        for (int halving = 0; halving < HALVINGS; halving++) {
            alpha += Math.scalb(apply(alpha) < eased ? 0.25 : -0.25, -halving);
        }
        return alpha;
    }
}
