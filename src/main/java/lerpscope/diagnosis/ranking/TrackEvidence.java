package lerpscope.diagnosis.ranking;

import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import lerpscope.analysis.ActorMeasures;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Subject;
import lerpscope.diagnosis.detector.SuspectTrack;

/**
 * What the detectors found in each window of one track. Windows that show nothing are left out.
 *
 * @param hasUnseenFault whether a measure fails in a window that was left out because the player cannot see it
 */
public record TrackEvidence(
        Subject subject, ActorMeasures measures, List<WindowEvidence> windows, boolean hasUnseenFault) {
    /** On the explained frames uneven motion is another track's fault, and is not looked into. */
    public static TrackEvidence collect(SuspectTrack suspect, List<Detector> detectors, BitSet explained) {
        return new TrackExaminer(suspect, detectors, explained).examineAll();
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
