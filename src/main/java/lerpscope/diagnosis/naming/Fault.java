package lerpscope.diagnosis.naming;

import java.util.List;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.advice.Symptom;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.findings.Appearance;
import org.jspecify.annotations.Nullable;

/**
 * One stretch in which the player sees something go wrong on one track. It is all that is kept of the track's analysis.
 *
 * @param actor the one to list it under
 * @param mover the actor or camera whose code has it
 * @param frame a typical moment
 * @param layer absent where the file cannot tell
 * @param candidates the causes that fit it best: none, one, or several that it cannot tell apart
 * @param fitsNoCause whether it was long and clear enough to show any known cause, and showed none
 */
public record Fault(
        String actor,
        String mover,
        Symptom symptom,
        Frames span,
        int frame,
        Appearance appearance,
        @Nullable Layer layer,
        List<Evidence> candidates,
        boolean fitsNoCause) {
    /** A single event, which is its own sign. */
    public static Fault ofEvent(
            String actor, Cause cause, Layer layer, Frames span, Appearance appearance, String why) {
        return new Fault(
                actor,
                actor,
                cause.symptoms().get(0),
                span,
                (span.firstFrame() + span.lastFrame()) / 2,
                appearance,
                layer,
                Evidence.when(true, cause, why).stream().toList(),
                false);
    }

    public Fault listedUnder(String other) {
        return new Fault(other, mover, symptom, span, frame, appearance, layer, candidates, fitsNoCause);
    }

    /** For a camera beside the main one, which was examined as though it were that. */
    public Fault ofCamera(String name) {
        return new Fault(name, name, symptom, span, frame, appearance, layer, candidates, fitsNoCause);
    }

    public int frames() {
        return span.lastFrame() + 1 - span.firstFrame();
    }

    /** 0 where the two overlap. */
    int framesFrom(Fault other) {
        return Math.max(
                0, Math.max(span.firstFrame() - other.span.lastFrame(), other.span.firstFrame() - span.lastFrame()));
    }
}
