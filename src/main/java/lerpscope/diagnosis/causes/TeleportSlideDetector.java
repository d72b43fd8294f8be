package lerpscope.diagnosis.causes;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import lerpscope.analysis.metrics.Measure;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;

/** The actor is blended through a teleport, or on its way in to a spawn. */
final class TeleportSlideDetector implements Detector {
    @Override
    public Cause cause() {
        return Cause.TELEPORT_SLIDE;
    }

    @Override
    public Symptom symptom() {
        return Symptom.SLIDE;
    }

    @Override
    public List<Requirement> needs() {
        return List.of(Requirement.SIMULATED_POSITIONS, Requirement.JUMP);
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.SLIDES);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        return window.alignment()
                .flatMap(alignment -> window.extentOf(
                                window.window()
                                        .where(window.analysis().metrics().failsOn(Measure.SLIDES)),
                                alignment::distanceFromNewest)
                        .map(extent -> evidence(
                                extent,
                                alignment
                                                .path()
                                                .pointOf(extent.worstFrame()
                                                        - window.analysis().frameOf(0))
                                        == 0)));
    }

    private static Evidence evidence(Extent slide, boolean atSpawn) {
        return Evidence.seen(
                slide,
                true,
                (actor, extent, values) -> actor
                        + (atSpawn ? " streaks in to where it spawned" : " is drawn part of the way through a jump")
                        + ", up to " + actor.distance(extent.size()) + " from its place. That happens "
                        + Words.count(Objects.requireNonNullElse(values.slides(), 1), "time") + ", on "
                        + Words.count(extent.count(), "frame") + " in all.");
    }
}
