package lerpscope.diagnosis.ranking;

import java.util.BitSet;
import java.util.Map;
import lerpscope.analysis.metrics.Measure;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Symptom;
import org.jspecify.annotations.Nullable;

/**
 * What is kept of a window that shows something, once its track's analysis is dropped.
 *
 * @param index among its track's windows
 * @param evidence of each detector that found any, in the detectors' order
 * @param failures where each measure that shows a fault does so
 * @param unfitted whether it could be drawn again, and neither a correct blend nor any bug reproduced it
 * @param shake absent where nothing in it shakes
 */
public record WindowEvidence(
        int index,
        Map<Detector, Evidence> evidence,
        Map<Measure, Extent> failures,
        boolean unfitted,
        @Nullable VisibleShake shake) {
    public boolean blamesCamera() {
        return evidence.keySet().stream().anyMatch(Detector::blamesCamera);
    }

    /** Sets the frames on which a measure fails, or a wrong blend shows. */
    public void markFailingFrames(BitSet frames) {
        for (Extent extent : failures.values()) {
            frames.set(extent.firstFrame(), extent.lastFrame() + 1);
        }
        for (Map.Entry<Detector, Evidence> found : evidence.entrySet()) {
            Extent extent = found.getValue().extent();
            if (found.getKey().symptom() == Symptom.WRONG_BLEND
                    && found.getValue().visible()) {
                frames.set(extent.firstFrame(), extent.lastFrame() + 1);
            }
        }
    }

    /** The description, after a sentence on what the player sees. */
    Evidence.Description introduce(Evidence.Description description) {
        VisibleShake seen = shake;
        return seen == null
                ? description
                : (subject, extent, values) ->
                        seen.sentence(subject.actor()) + " " + description.of(subject, extent, values);
    }
}
