package lerpscope.analysis;

import java.util.Comparator;
import java.util.Objects;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.analysis.metrics.Shake;
import lerpscope.analysis.metrics.TrackCoverage;

/**
 * The measures of one track.
 *
 * @param firstFailingFrame -1 where none fails
 */
public record ActorMeasures(String name, MetricValues values, TrackCoverage coverage, int firstFailingFrame) {
    public static final Comparator<ActorMeasures> WORST_FIRST = Comparator.comparing(
                    (ActorMeasures actor) -> !actor.values.fails())
            .thenComparing(actor -> -Objects.requireNonNullElse(actor.values.standingJitter(), 0))
            .thenComparing(actor -> -Objects.requireNonNullElse(actor.values.slides(), 0))
            .thenComparing(actor -> -Math.round(100 * Objects.requireNonNullElse(actor.values.strideCv(), -1.0)));

    public boolean moves() {
        return coverage.movingSeconds() > 0;
    }

    ActorMeasures withScreenShake(Shake shake) {
        return new ActorMeasures(name, values.withScreenShake(shake), coverage, firstFailingFrame);
    }

    /** An actor that only turns is covered as far as its turning was judged. */
    public ActorMeasures withRotation(ActorMeasures rotation) {
        return new ActorMeasures(
                name,
                values.withTurnCv(rotation.values.strideCv()),
                moves() ? coverage : rotation.coverage,
                firstFailingFrame);
    }
}
