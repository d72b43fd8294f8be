package lerpscope.measure;

import java.util.Comparator;
import java.util.Objects;

/**
 * The measures of one track.
 *
 * @param measured whether any sample could be held to any measure
 * @param firstFailingFrame -1 where none fails
 */
public record ActorMeasures(String name, Figures figures, boolean measured, boolean moves, int firstFailingFrame) {
    public static final Comparator<ActorMeasures> WORST_FIRST = Comparator.comparing(
                    (ActorMeasures actor) -> !actor.figures.fails())
            .thenComparing(actor -> -Objects.requireNonNullElse(actor.figures.standingJitter(), 0))
            .thenComparing(actor -> -Objects.requireNonNullElse(actor.figures.slides(), 0))
            .thenComparing(actor -> -Math.round(100 * Objects.requireNonNullElse(actor.figures.strideCv(), -1.0)));
}
