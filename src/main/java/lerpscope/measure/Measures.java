package lerpscope.measure;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The measures of a recording.
 *
 * @param tickRate fitted or given; null where it is unknown
 * @param actors in the order of the recording's tracks
 */
public record Measures(int frames, double fps, @Nullable Double tickRate, Figures overall, List<ActorMeasures> actors) {
    public Verdict verdict() {
        if (overall.fails()) {
            return Verdict.FAIL;
        }
        return actors.stream().anyMatch(ActorMeasures::measured) ? Verdict.PASS : Verdict.INCONCLUSIVE;
    }
}
