package lerpscope.diagnosis.naming;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.screen.Episode;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.advice.Symptom;
import lerpscope.diagnosis.causes.Detectors;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.SuspectTrack;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.findings.Appearance;
import lerpscope.diagnosis.locate.Location;
import lerpscope.guard.Progress;

/** Gives the windows of an episode to the detectors of its layer, and keeps the causes that fit most of them best. */
public final class Examiner {
    /** This many windows, spread over a long episode, tell its cause as well as all would. */
    private static final int MOST_WINDOWS = 8;

    /** An unknown fault can resemble a known one now and then, so a cause must fit one window in this many. */
    private static final int FEWEST_WINS_ONE_IN = 3;

    /** Each end of a fault has a mixed window that no model draws. This many are a fault that none knows. */
    private static final int UNFITTED_WINDOWS = 3;

    /** Supports within this fraction of each other are a tie, since each model's numbers are fitted a little off. */
    private static final double TIE_FRACTION = 0.05;

    private Examiner() {}

    public static Fault faultOf(
            SuspectTrack suspect, Episode episode, Symptom symptom, Location location, Appearance appearance) {
        TrackAnalysis analysis = suspect.analysis();
        int[] starts =
                analysis.metrics().windows().stream().mapToInt(Window::from).toArray();
        int[] indexes = episode.jolts().stream()
                .mapToInt(jolt -> Indexes.insertionPoint(starts, jolt.peak() + 1) - 1)
                .distinct()
                .toArray();
        Map<Cause, List<Evidence>> wins = new LinkedHashMap<>();
        int telling = 0;
        for (int chosen : Indexes.spread(indexes.length, MOST_WINDOWS)) {
            Progress.stopIfCancelled();
            SuspectWindow window = new SuspectWindow(suspect, indexes[chosen], episode.jolts(), location.target());
            List<Evidence> best = bestFits(window, Detectors.of(location.layer(), symptom));
            best.forEach(evidence -> wins.computeIfAbsent(evidence.cause(), cause -> new ArrayList<>())
                    .add(evidence));
            boolean couldBeFitted = location.layer() != Layer.BLEND
                    || symptom != Symptom.STUTTER
                    || window.fitted()
                            .filter(fitted -> fitted.samples().hasExactClock())
                            .isPresent();
            telling += !best.isEmpty() || couldBeFitted ? 1 : 0;
        }
        int most = wins.values().stream().mapToInt(List::size).max().orElse(0);
        List<Evidence> candidates = FEWEST_WINS_ONE_IN * most < telling
                ? List.of()
                : wins.values().stream()
                        .filter(own -> own.size() == most)
                        .map(Examiner::sum)
                        .toList();
        return new Fault(
                analysis.track().name(),
                analysis.track().name(),
                symptom,
                new Frames(analysis.frameOf(episode.from()), analysis.frameOf(episode.until() - 1)),
                analysis.frameOf(episode.clearestSample(analysis.jitter().motion())),
                appearance,
                location.layer(),
                candidates,
                candidates.isEmpty() && telling >= UNFITTED_WINDOWS);
    }

    /** Of the first group of detectors in which any finds its cause. */
    private static List<Evidence> bestFits(SuspectWindow window, List<List<Detector>> groups) {
        for (List<Detector> rivals : groups) {
            List<Evidence> found = rivals.stream()
                    .flatMap(detector -> detector.examine(window).stream())
                    .toList();
            if (!found.isEmpty()) {
                return leaders(found, Evidence::support);
            }
        }
        return List.of();
    }

    /** Those with the most support, or so near to it that noise alone can put them either way round. */
    static List<Evidence> leaders(List<Evidence> rivals, ToDoubleFunction<Evidence> support) {
        double most = rivals.stream().mapToDouble(support).max().orElse(0);
        return rivals.stream()
                .filter(rival ->
                        most - support.applyAsDouble(rival) <= Math.max(Evidence.PROOF / 4, TIE_FRACTION * most))
                .toList();
    }

    /** In the words of the window that shows it best. */
    private static Evidence sum(List<Evidence> wins) {
        Evidence best = Collections.max(wins, Comparator.comparingDouble(Evidence::support));
        return new Evidence(
                best.cause(),
                wins.stream().mapToDouble(Evidence::support).sum(),
                best.why(),
                best.fitError(),
                wins.stream().allMatch(Evidence::blurred));
    }
}
