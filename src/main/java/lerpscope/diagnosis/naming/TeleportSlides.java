package lerpscope.diagnosis.naming;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.screen.Rhythm;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.detector.SuspectTrack;
import lerpscope.diagnosis.findings.Appearance;

/** Makes a fault of each teleport or spawn that an actor is blended through. */
final class TeleportSlides {
    private TeleportSlides() {}

    static List<Fault> of(SuspectTrack actor, BitSet sliding) {
        TrackAnalysis analysis = actor.analysis();
        List<Fault> faults = new ArrayList<>();
        for (int from = sliding.nextSetBit(0); from >= 0; from = sliding.nextSetBit(sliding.nextClearBit(from))) {
            PathAlignment alignment = requireNonNull(analysis.alignment());
            int until = sliding.nextClearBit(from);
            int step = alignment.drawnStep(from);
            boolean spawns = alignment.path().pointOf(from) == 0 || alignment.expectedStep(from) == 0;
            double length = spawns
                    ? alignment.distanceFromNewest(from)
                    : alignment.path().point(step).distanceTo(alignment.path().point(step - 1));
            faults.add(Fault.ofEvent(
                    analysis.track().name(),
                    Cause.TELEPORT_SLIDE,
                    Layer.BLEND,
                    new Frames(analysis.frameOf(from), analysis.frameOf(until - 1)),
                    new Appearance(
                            Appearance.Kind.STREAKS,
                            analysis.jitter().motion().pixels(length, from),
                            actor.scene().estimatesPixels(),
                            0,
                            Rhythm.ONCE),
                    spawns
                            ? "It is blended in from elsewhere when it spawns."
                            : "It is blended through a jump, and so drawn on the way."));
        }
        return faults;
    }
}
