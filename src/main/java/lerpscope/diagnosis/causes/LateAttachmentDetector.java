package lerpscope.diagnosis.causes;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** An actor takes another's drawn position of the frame before, so it shakes against it whenever frames are uneven. */
final class LateAttachmentDetector implements Detector {
    /** Only this many of the nearest actors are tried as its target, to bound the cost in a crowd. */
    private static final int NEAREST = 4;

    @Override
    public Cause cause() {
        return Cause.LATE_FOLLOWER;
    }

    @Override
    public Symptom symptom() {
        return Symptom.WRONG_BLEND;
    }

    @Override
    public boolean isLastResort() {
        return true;
    }

    @Override
    public List<Requirement> needs() {
        return List.of();
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.values());
    }

    @Override
    public Set<Cause> outranks() {
        return Set.of(Cause.TWO_WRITERS, Cause.COARSE_CLOCK);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        Track own = window.analysis().track();
        int from = window.analysis().frameOf(Math.max(3, window.window().from()));
        int until = window.analysis().frameOf(window.window().until());
        if (!window.suspect().isActorPosition() || !window.isUneven() || until - from < Tolerances.FEWEST_SAMPLES) {
            return Optional.empty();
        }
        Vec place = own.drawn().get(from - own.actor().firstFrame());
        return window.suspect()
                .scene()
                .tracksOn(from - 3, until)
                .filter(other -> !other.name().equals(own.name()))
                .sorted(Comparator.comparingDouble(other ->
                        other.drawn().get(from - other.actor().firstFrame()).distanceTo(place)))
                .limit(NEAREST)
                .filter(other ->
                        LateFollower.support(LateFollower.movementOf(own), LateFollower.movementOf(other), from, until)
                                > 0)
                .map(Track::name)
                .findFirst()
                .map(target -> Evidence.overWindow(
                        window,
                        ModelDetector.withStrides(() -> "repeats the movement of " + target + " one frame late.")));
    }
}
