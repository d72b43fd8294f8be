package lerpscope.diagnosis.ranking;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;

/** The detectors of one symptom on one track, in the order in which they are worth trying. */
final class RivalDetectors {
    private final Symptom symptom;
    private final List<Detector> usual;
    private final List<Detector> lastResorts;
    private List<Detector> likely = List.of();

    RivalDetectors(Symptom symptom, List<Detector> detectors) {
        this.symptom = symptom;
        usual = detectors.stream().filter(detector -> !detector.isLastResort()).toList();
        lastResorts = detectors.stream().filter(Detector::isLastResort).toList();
    }

    Symptom symptom() {
        return symptom;
    }

    /** From now on it first tries the detectors that have just found something, and those that would take their place. */
    void expect(Set<Detector> found) {
        likely = usual.stream()
                .filter(rival -> found.stream()
                        .anyMatch(last -> rival.equals(last) || rival.outranks().contains(last.cause())))
                .toList();
    }

    /** A fault usually goes on, so the others are tried only when the likely ones no longer prove it. */
    Map<Detector, Evidence> examine(SuspectWindow window) {
        Map<Detector, Evidence> found = examineWith(likely, window);
        for (Evidence evidence : found.values()) {
            if (!evidence.blurred() && evidence.support() >= Evidence.PROOF) {
                return found;
            }
        }
        found = examineWith(usual, window);
        return found.isEmpty() ? examineWith(lastResorts, window) : found;
    }

    private static Map<Detector, Evidence> examineWith(List<Detector> detectors, SuspectWindow window) {
        Map<Detector, Evidence> found = new LinkedHashMap<>();
        for (Detector detector : detectors) {
            Optional<Evidence> evidence = detector.examine(window);
            if (evidence.isPresent()) {
                found.put(detector, evidence.get());
            }
        }
        return found;
    }
}
