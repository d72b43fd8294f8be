package lerpscope.diagnosis.ranking;

import java.util.List;
import java.util.Objects;
import lerpscope.analysis.metrics.Measure;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Evidence;

/** Says what was seen where there is a fault and no cause can be named. */
final class Unexplained {
    private Unexplained() {}

    static Evidence.Description describe(Measure measure) {
        return (actor, extent, values) -> {
            String frames = Words.count(extent.count(), "frame");
            String seen = switch (measure) {
                case STRIDE_CV ->
                    " has strides that vary by " + Words.percent(Objects.requireNonNullElse(values.strideCv(), 0.0))
                            + ". On " + frames + " they are too long or too short, by up to "
                            + Words.percent(extent.size()) + ".";
                case OFF_PATH ->
                    " is drawn where the simulation never was on " + frames + ", by up to "
                            + actor.distance(extent.size()) + ".";
                case STANDING_JITTER, SLIDES ->
                    " moves on " + frames + " on which it should not, by up to " + actor.distance(extent.size()) + ".";
            };
            return actor
                    + seen
                    + (values.standingJitter() == null
                            ? " Naming the cause takes ticks and simulated positions."
                            : " No known bug draws that.");
        };
    }

    static Evidence.Description describeUndecided(List<Cause> candidates) {
        return (actor, extent, values) ->
                actor + " is not drawn as a correct blend would draw it. The file is too coarse to tell "
                        + Words.ids(candidates, "and") + " apart: log more decimals.";
    }
}
