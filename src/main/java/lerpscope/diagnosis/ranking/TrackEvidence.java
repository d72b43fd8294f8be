package lerpscope.diagnosis.ranking;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lerpscope.analysis.ActorMeasures;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.camera.CameraMotion;
import lerpscope.analysis.metrics.Measure;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.recording.Omissions;

/** What the detectors found in each window of one track. Windows that show nothing are left out. */
public record TrackEvidence(ActorMeasures measures, List<WindowEvidence> windows) {
    public static TrackEvidence collect(
            TrackAnalysis analysis, List<Detector> detectors, CameraMotion camera, Omissions omissions) {
        List<WindowEvidence> windows = new ArrayList<>();
        Set<Detector> lastFound = Set.of();
        for (int index = 0; index < analysis.metrics().windows().size(); index++) {
            SuspectWindow window = new SuspectWindow(analysis, index, camera, omissions);
            Map<Detector, Evidence> evidence = new LinkedHashMap<>();
            boolean unfitted = false;
            for (Symptom symptom : Symptom.values()) {
                if (symptom.showsIn(window)) {
                    Map<Detector, Evidence> found = examine(
                            window,
                            detectors.stream()
                                    .filter(detector -> detector.symptom() == symptom)
                                    .toList(),
                            lastFound);
                    evidence.putAll(found);
                    unfitted |= symptom == Symptom.WRONG_BLEND && found.isEmpty() && isPlainlyWrong(window);
                }
            }
            Map<Measure, Extent> failures = failuresIn(window);
            if (!evidence.isEmpty() || !failures.isEmpty()) {
                windows.add(new WindowEvidence(index, evidence, failures, unfitted));
            }
            lastFound = evidence.keySet();
        }
        return new TrackEvidence(analysis.summary(), List.copyOf(windows));
    }

    /** A fault usually goes on, so the other rivals are tried only when the last window's no longer prove it. */
    private static Map<Detector, Evidence> examine(
            SuspectWindow window, List<Detector> rivals, Set<Detector> lastFound) {
        Map<Detector, Evidence> found = examine(
                window,
                rivals.stream()
                        .filter(rival -> lastFound.stream()
                                .anyMatch(last ->
                                        rival.equals(last) || rival.outranks().contains(last.cause())))
                        .toList());
        boolean goesOn = found.values().stream()
                .anyMatch(evidence -> !evidence.blurred() && evidence.support() >= Evidence.PROOF);
        return goesOn ? found : examine(window, rivals);
    }

    private static Map<Detector, Evidence> examine(SuspectWindow window, List<Detector> detectors) {
        Map<Detector, Evidence> found = new LinkedHashMap<>();
        detectors.forEach(detector -> detector.examine(window).ifPresent(evidence -> found.put(detector, evidence)));
        return found;
    }

    private static boolean isPlainlyWrong(SuspectWindow window) {
        return window.alignment().isEmpty()
                || window.fitted()
                        .filter(fitted -> fitted.samples().hasExactClock()
                                && !fitted.correct().isNegligible())
                        .isPresent();
    }

    private static Map<Measure, Extent> failuresIn(SuspectWindow window) {
        TrackAnalysis analysis = window.analysis();
        Map<Measure, Extent> failures = new EnumMap<>(Measure.class);
        for (Measure measure : Measure.values()) {
            window.extentOf(
                            analysis.metrics().failingSamples(measure, window.window()),
                            sample -> analysis.errorSize(measure, sample))
                    .ifPresent(extent -> failures.put(measure, extent));
        }
        return failures;
    }

    public String actor() {
        return measures.name();
    }
}
