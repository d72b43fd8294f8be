package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.TickPath;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.diagnosis.fit.FrameSample;
import lerpscope.diagnosis.fit.SampleWindow;
import lerpscope.recording.Vec;

/** Two pieces of code set the drawn position, so it snaps on frames that bring a tick, or alternates between two tracks. */
final class TwoWritersDetector implements Detector {
    /** There and back twice. */
    private static final int FEWEST_SWITCHES = 4;

    /** Nearly all frames must keep to the pattern. A start or a turn costs the rest. */
    private static final double NEARLY_ALL = 0.85;

    @Override
    public Cause cause() {
        return Cause.TWO_WRITERS;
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
        return List.of(Requirement.SIMULATED_POSITIONS);
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.values());
    }

    /** A switch of track can pass for a slide. */
    @Override
    public Set<Cause> outranks() {
        return Set.of(Cause.TELEPORT_SLIDE);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        return window.fitted()
                .filter(fitted -> window.isUneven() && !fitted.samples().isBlurred())
                .flatMap(fitted -> {
                    PathAlignment alignment = fitted.samples().alignment();
                    if (snapsOnTicks(fitted.samples())) {
                        return Optional.of(
                                Evidence.overWindow(
                                        window,
                                        ModelDetector.withStrides(
                                                () ->
                                                        "is put on its tick position on each frame that brings a tick, and is drawn elsewhere by other code on the rest.")));
                    }
                    return alternates(alignment, window.window())
                            ? Optional.of(Evidence.overWindow(
                                    window, ModelDetector.withStrides(() -> "is drawn on two tracks in turn.")))
                            : Optional.empty();
                });
    }

    private static boolean snapsOnTicks(SampleWindow window) {
        Map<Boolean, List<FrameSample>> byTick =
                window.samples().stream().collect(Collectors.partitioningBy(FrameSample::bringsTick));
        List<FrameSample> withTick = byTick.getOrDefault(true, List.of());
        List<FrameSample> without = byTick.getOrDefault(false, List.of());
        long snapped =
                withTick.stream().filter(TwoWritersDetector::isOnTickPosition).count();
        long movedOn = without.stream()
                .filter(sample ->
                        !isOnTickPosition(sample) && sample.drawn().distanceTo(sample.lastDrawn()) > sample.noise())
                .count();
        return snapped >= Math.max(2, NEARLY_ALL * withTick.size()) && movedOn >= Math.max(2, without.size() / 2.0);
    }

    private static boolean isOnTickPosition(FrameSample sample) {
        return sample.drawn().distanceTo(sample.newest()) <= 2 * sample.noise();
    }

    /** Its offset from the tick path either keeps still or switches, by about the same distance and back in turn. */
    private static boolean alternates(PathAlignment alignment, Window window) {
        List<Vec> changes = window.samples()
                .filter(sample -> sample > 0
                        && alignment.segments().isSteady(sample)
                        && alignment.segments().isSteady(sample - 1))
                .mapToObj(sample -> offset(alignment, sample).minus(offset(alignment, sample - 1)))
                .toList();
        double[] lengths = changes.stream().mapToDouble(Vec::length).sorted().toArray();
        if (lengths.length < FEWEST_SWITCHES) {
            return false;
        }
        double gap = lengths[lengths.length - FEWEST_SWITCHES];
        List<Vec> switches =
                changes.stream().filter(change -> change.length() > gap / 3).toList();
        long undone = IntStream.range(1, switches.size())
                .filter(index ->
                        switches.get(index).plus(switches.get(index - 1)).length()
                                < switches.get(index).length() / 3)
                .count();
        long between = Arrays.stream(lengths)
                .filter(length -> length > Tolerances.VISIBLE_STEP_FRACTION * gap && length <= gap / 3)
                .count();
        return gap > alignment.quantization().tolerance()
                && undone >= NEARLY_ALL * (switches.size() - 1)
                && between <= (1 - NEARLY_ALL) * lengths.length;
    }

    private static Vec offset(PathAlignment alignment, int sample) {
        TickPath path = alignment.path();
        double tick = alignment.clock().now(sample) - 1;
        return alignment
                .track()
                .drawn()
                .get(sample)
                .minus(path.positionAt(tick, path.stepAt(tick, path.pointOf(sample))));
    }
}
