package lerpscope.diagnosis.causes;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import lerpscope.analysis.metrics.Measure;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.Subject;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;

/** A detector of one kind of {@link Streak}. */
abstract class StreakDetector implements Detector {
    abstract Streak.Kind kind();

    abstract String describe(Subject subject, Extent streaks);

    @Override
    public Symptom symptom() {
        return Symptom.STREAK;
    }

    @Override
    public List<Requirement> needs() {
        return List.of(Requirement.SIMULATED_POSITIONS);
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.values());
    }

    /** A streak passes for each of these wherever it happens to run along the actor's path. */
    @Override
    public Set<Cause> outranks() {
        return Set.of(
                Cause.STALE_SEGMENT,
                Cause.TELEPORT_SLIDE,
                Cause.PAUSED_JITTER,
                Cause.EXTRAPOLATION,
                Cause.MOVED_BETWEEN_TICKS,
                Cause.COARSE_CLOCK,
                Cause.TWO_WRITERS,
                Cause.LATE_FOLLOWER);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        return window.once(Streak.class, () -> Streak.in(window))
                .filter(found -> found.kind() == kind())
                .map(found -> new Evidence(
                        found.extent(window),
                        Evidence.PROOF * found.starts().size(),
                        true,
                        // One frame a tick gives each start only roughly.
                        !found.starts().get(0).confirmed(),
                        (subject, extent, values) -> describe(subject, extent)));
    }
}
