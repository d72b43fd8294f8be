package lerpscope.diagnosis.ranking;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import lerpscope.analysis.ActorMeasures;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.Window;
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

/**
 * What the detectors found in each window of one track. Windows that show nothing are left out.
 *
 * @param hasUnseenFault whether a measure fails in a window that was left out because the player cannot see it
 */
public record TrackEvidence(
        Subject subject, ActorMeasures measures, List<WindowEvidence> windows, boolean hasUnseenFault) {
    /** On the explained frames uneven motion is another track's fault, and is not looked into. */
    public static TrackEvidence collect(SuspectTrack suspect, List<Detector> detectors, BitSet explained) {
        TrackAnalysis analysis = suspect.analysis();
        Map<Symptom, List<Detector>> bySymptom = detectors.stream()
                .filter(detector -> detector.examines(suspect))
                .collect(Collectors.groupingBy(
                        Detector::symptom, () -> new EnumMap<>(Symptom.class), Collectors.toList()));
        List<WindowEvidence> windows = new ArrayList<>();
        Set<Detector> lastFound = Set.of();
        Set<Detector> likely = Set.of();
        boolean hasUnseenFault = false;
        for (int index = 0; index < analysis.metrics().windows().size(); index++) {
            Progress.stopIfCancelled();
            SuspectWindow window = new SuspectWindow(suspect, index);
            Window span = window.window();
            if (Visibility.isUnseen(window)) {
                hasUnseenFault |= window.failsAMeasure();
            } else if (Visibility.movesEnough(window)) {
                boolean isExplained = !explained
                        .get(analysis.frameOf(span.from()), analysis.frameOf(span.until()))
                        .isEmpty();
                WindowEvidence found = examine(window, index, bySymptom, likely, isExplained);
                if (!found.evidence().isEmpty() || !found.failures().isEmpty()) {
                    windows.add(found);
                }
                if (!found.evidence().keySet().equals(lastFound)) {
                    lastFound = found.evidence().keySet();
                    likely = likelyAfter(lastFound, detectors);
                }
            }
        }
        return new TrackEvidence(
                new Subject(analysis.track().name(), suspect.channel()),
                analysis.summary(),
                List.copyOf(windows),
                hasUnseenFault);
    }

    /** The detectors that have just found something, and those that would take their place. */
    private static Set<Detector> likelyAfter(Set<Detector> found, List<Detector> detectors) {
        Set<Detector> likely = new HashSet<>();
        for (Detector last : found) {
            for (Detector rival : detectors) {
                if (!rival.isLastResort()
                        && (rival.equals(last) || rival.outranks().contains(last.cause()))) {
                    likely.add(rival);
                }
            }
        }
        return likely;
    }

    private static WindowEvidence examine(
            SuspectWindow window,
            int index,
            Map<Symptom, List<Detector>> bySymptom,
            Set<Detector> likely,
            boolean isExplained) {
        Map<Detector, Evidence> evidence = new LinkedHashMap<>();
        boolean unfitted = false;
        for (Map.Entry<Symptom, List<Detector>> rivals : bySymptom.entrySet()) {
            Symptom symptom = rivals.getKey();
            if ((!isExplained || symptom == Symptom.SPIN) && symptom.showsIn(window)) {
                Map<Detector, Evidence> found = examine(window, rivals.getValue(), likely);
                evidence.putAll(found);
                unfitted |= symptom == Symptom.WRONG_BLEND && found.isEmpty() && isPlainlyWrong(window);
            }
        }
        Map<Measure, Extent> failures = isExplained ? Map.of() : failuresIn(window);
        boolean shows = !failures.isEmpty() || any(evidence.values(), Evidence::visible);
        return new WindowEvidence(
                index,
                evidence,
                failures,
                unfitted,
                shows ? VisibleShake.of(window).orElse(null) : null);
    }

    /** A fault usually goes on, so the other rivals are tried only when the last window's no longer prove it. */
    private static Map<Detector, Evidence> examine(SuspectWindow window, List<Detector> rivals, Set<Detector> likely) {
        Map<Detector, Evidence> found = examineWith(window, rivals, likely::contains);
        if (any(found.values(), evidence -> !evidence.blurred() && evidence.support() >= Evidence.PROOF)) {
            return found;
        }
        found = examineWith(window, rivals, rival -> !rival.isLastResort());
        return found.isEmpty() ? examineWith(window, rivals, Detector::isLastResort) : found;
    }

    private static Map<Detector, Evidence> examineWith(
            SuspectWindow window, List<Detector> detectors, Predicate<Detector> chosen) {
        Map<Detector, Evidence> found = new LinkedHashMap<>();
        for (Detector detector : detectors) {
            if (chosen.test(detector)) {
                detector.examine(window).ifPresent(evidence -> found.put(detector, evidence));
            }
        }
        return found;
    }

    private static boolean any(Collection<Evidence> items, Predicate<Evidence> test) {
        for (Evidence item : items) {
            if (test.test(item)) {
                return true;
            }
        }
        return false;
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
        for (Measure measure : Measure.values()) {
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

    /** With only some of its windows. */
    public TrackEvidence keeping(Predicate<WindowEvidence> kept) {
        return new TrackEvidence(
                subject, measures, windows.stream().filter(kept).toList(), false);
    }

    public String actor() {
        return subject.actor();
    }
}
