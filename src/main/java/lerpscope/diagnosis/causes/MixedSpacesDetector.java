package lerpscope.diagnosis.causes;

import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Subject;

/** The blend ends on the tick position but starts a parent's offset away: always, or once at a change of parent. */
final class MixedSpacesDetector extends StreakDetector {
    @Override
    public Cause cause() {
        return Cause.MIXED_SPACES;
    }

    @Override
    Streak.Kind kind() {
        return Streak.Kind.OTHER_SPACE;
    }

    @Override
    String describe(Subject subject, Extent streaks) {
        return subject + " streaks in from up to " + subject.distance(streaks.size()) + " away, on "
                + Words.count(streaks.count(), "tick")
                + ". Its blend ends on the tick position but starts where it never was, as when one end is local and the other in the world.";
    }
}
