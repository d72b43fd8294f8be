package lerpscope.analysis;

import java.util.List;
import lerpscope.analysis.metrics.MetricValues;
import org.jspecify.annotations.Nullable;

/**
 * The measures of a recording.
 *
 * @param tickRate fitted or given; null where it is unknown
 * @param actors in the order of the recording's tracks
 */
public record Measures(
        int frames,
        double fps,
        @Nullable Double tickRate,
        MetricValues overall,
        Coverage coverage,
        List<ActorMeasures> actors) {
    /** By the measures alone. A diagnosis can also fail on a cause that none of them catches. */
    public Verdict verdict() {
        return Verdict.of(actors.stream().anyMatch(actor -> actor.firstFailingFrame() >= 0), coverage);
    }
}
