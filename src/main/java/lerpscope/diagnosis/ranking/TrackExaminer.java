package lerpscope.diagnosis.ranking;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Subject;
import lerpscope.diagnosis.detector.SuspectTrack;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.diagnosis.detector.Visibility;
import lerpscope.guard.Progress;

/** Gives each window of one track to the detectors whose symptom it shows. */
final class TrackExaminer {
    private static final List<Measure> MEASURES = List.of(Measure.values());

    private final SuspectTrack suspect;
    private final BitSet explained;
    private final List<RivalDetectors> rivalsBySymptom = new ArrayList<>();
    private final List<WindowEvidence> windows = new ArrayList<>();
    private Set<Detector> lastFound = Set.of();
    private boolean hasUnseenFault;

    TrackExaminer(SuspectTrack suspect, List<Detector> detectors, BitSet explained) {
        this.suspect = suspect;
        this.explained = explained;
        detectors.stream()
                .filter(detector -> detector.examines(suspect))
                .collect(Collectors.groupingBy(
                        Detector::symptom, () -> new EnumMap<>(Symptom.class), Collectors.toList()))
                .forEach((symptom, rivals) -> rivalsBySymptom.add(new RivalDetectors(symptom, rivals)));
    }

    TrackEvidence examineAll() {
        TrackAnalysis analysis = suspect.analysis();
        Indexes.each(0, analysis.metrics().windows().size(), this::examineIfSeen);
        return new TrackEvidence(
                new Subject(analysis.track().name(), suspect.channel()),
                analysis.summary(),
                List.copyOf(windows),
                hasUnseenFault);
    }

    private void examineIfSeen(int index) {
        Progress.stopIfCancelled();
        SuspectWindow window = new SuspectWindow(suspect, index);
        if (Visibility.isUnseen(window)) {
            hasUnseenFault |= window.failsAMeasure();
        } else if (Visibility.movesEnough(window)) {
            WindowEvidence found = examine(window, index);
            if (!found.evidence().isEmpty() || !found.failures().isEmpty()) {
                windows.add(found);
            }
            // A rest shows nothing, and the fault usually goes on after it.
            if (!found.evidence().isEmpty() && !found.evidence().keySet().equals(lastFound)) {
                lastFound = found.evidence().keySet();
                rivalsBySymptom.forEach(rivals -> rivals.expect(lastFound));
            }
        }
    }

    private WindowEvidence examine(SuspectWindow window, int index) {
        TrackAnalysis analysis = window.analysis();
        Window span = window.window();
        boolean isExplained =
                new Window(analysis.frameOf(span.from()), analysis.frameOf(span.until())).holdsAny(explained);
        Map<Detector, Evidence> evidence = new LinkedHashMap<>();
        boolean unfitted = false;
        boolean isVisible = false;
        for (RivalDetectors rivals : rivalsBySymptom) {
            Symptom symptom = rivals.symptom();
            if ((!isExplained || symptom == Symptom.SPIN) && symptom.showsIn(window)) {
                Map<Detector, Evidence> found = rivals.examine(window);
                evidence.putAll(found);
                for (Evidence each : found.values()) {
                    isVisible |= each.visible();
                }
                unfitted |= symptom == Symptom.WRONG_BLEND && found.isEmpty() && isPlainlyWrong(window);
            }
        }
        Map<Measure, Extent> failures = isExplained ? Map.of() : failuresIn(window);
        boolean shows = !failures.isEmpty() || isVisible;
        return new WindowEvidence(
                index,
                evidence,
                failures,
                unfitted,
                shows ? VisibleShake.of(window).orElse(null) : null);
    }

    private static boolean isPlainlyWrong(SuspectWindow window) {
        return window.alignment().isEmpty()
                || window.fitted()
                        .filter(fitted -> fitted.samples().hasExactClock()
                                && !fitted.correct().isNegligible())
                        .isPresent();
    }

    private static Map<Measure, Extent> failuresIn(SuspectWindow window) {
        Map<Measure, Extent> failures = new EnumMap<>(Measure.class);
        for (Measure measure : MEASURES) {
            if (window.analysis().metrics().fails(measure, window.window()) && isAFaultByItself(window, measure)) {
                window.extentOf(
                                Visibility.failingInView(window, measure),
                                sample -> window.analysis().errorSize(measure, sample))
                        .ifPresent(extent -> failures.put(measure, extent));
            }
        }
        return failures;
    }

    /**
     * A camera shakes on purpose, and a mouse turns it and the player as unevenly as the hand moves. So there only a
     * named cause is a fault, and so are uneven turns that are drawn from ticks.
     */
    private static boolean isAFaultByItself(SuspectWindow window, Measure measure) {
        return window.suspect().isActorPosition()
                || (measure == Measure.STRIDE_CV
                        && window.isExact()
                        && window.alignment()
                                .filter(alignment ->
                                        alignment.usualLagTicks(window.window().from())
                                                >= Tolerances.SHORTEST_LAG_TICKS)
                                .isPresent());
    }
}
