package lerpscope.diagnosis.ranking;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Symptom;

/** Settles which of the detectors that fit one window wins it. */
final class Rivals {
    /** Supports within this fraction of each other are a tie, since each model's numbers are fitted a little off. */
    private static final double TIE_FRACTION = 0.05;

    /** So are supports this close, which noise alone can put either way round. */
    private static final double TIE_SUPPORT = Evidence.PROOF / 4;

    /**
     * A detector's evidence for a window that it has won.
     *
     * @param lookalikes the causes that the recording cannot tell from its own
     */
    record Win(WindowEvidence window, Detector detector, Evidence evidence, List<Cause> lookalikes) {}

    private final Map<Detector, Double> sceneSupport = new HashMap<>();

    Rivals(List<TrackEvidence> tracks) {
        tracks.forEach(track ->
                supportOn(track).forEach((detector, support) -> sceneSupport.merge(detector, support, Double::sum)));
    }

    /** In order of time. A window that fits several causes goes to the one that its track, and then the scene, shows most. */
    List<Win> winsOn(TrackEvidence track) {
        Map<Detector, Double> trackSupport = supportOn(track);
        List<Win> wins = new ArrayList<>();
        track.windows().forEach(window -> {
            for (Symptom symptom : symptomsIn(window)) {
                List<Detector> rivals = contenders(window, symptom);
                rivals = leaders(
                        rivals,
                        detector ->
                                requireNonNull(window.evidence().get(detector)).support());
                rivals = leaders(rivals, detector -> trackSupport.getOrDefault(detector, 0.0));
                rivals = leaders(rivals, detector -> sceneSupport.getOrDefault(detector, 0.0));
                if (!rivals.isEmpty()) {
                    Evidence evidence = requireNonNull(window.evidence().get(rivals.get(0)));
                    wins.add(new Win(
                            window,
                            rivals.get(0),
                            evidence,
                            rivals.size() == 1
                                    ? List.of()
                                    : rivals.stream()
                                            .skip(1)
                                            .map(Detector::cause)
                                            .toList()));
                }
            }
        });
        return wins;
    }

    private static Set<Symptom> symptomsIn(WindowEvidence window) {
        Set<Symptom> symptoms = EnumSet.noneOf(Symptom.class);
        window.evidence().keySet().forEach(detector -> symptoms.add(detector.symptom()));
        return symptoms;
    }

    /** Those with evidence for their cause, less those that another of them outranks. */
    private static List<Detector> contenders(WindowEvidence window, Symptom symptom) {
        List<Detector> found = new ArrayList<>();
        window.evidence().forEach((detector, evidence) -> {
            if (detector.symptom() == symptom && evidence.support() >= 0) {
                found.add(detector);
            }
        });
        if (found.size() > 1) {
            Set<Cause> outranked = found.stream()
                    .flatMap(detector -> detector.outranks().stream())
                    .collect(Collectors.toSet());
            found.removeIf(detector -> outranked.contains(detector.cause()));
        }
        return found;
    }

    private static List<Detector> leaders(List<Detector> rivals, ToDoubleFunction<Detector> support) {
        if (rivals.size() < 2) {
            return rivals;
        }
        double most = rivals.stream().mapToDouble(support).max().orElseThrow();
        return rivals.stream()
                .filter(rival -> most - support.applyAsDouble(rival) <= Math.max(TIE_SUPPORT, TIE_FRACTION * most))
                .toList();
    }

    private static Map<Detector, Double> supportOn(TrackEvidence track) {
        Map<Detector, Double> support = new HashMap<>();
        BiConsumer<Detector, Evidence> add =
                (detector, evidence) -> support.merge(detector, Math.max(0, evidence.support()), Double::sum);
        track.windows().forEach(window -> window.evidence().forEach(add));
        return support;
    }
}
