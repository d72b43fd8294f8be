package lerpscope.diagnosis.causes;

import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Subject;

/** One end of the blend stays where the actor once was, so the error grows as it travels. */
final class StalePreviousDetector extends StreakDetector {
    @Override
    public Cause cause() {
        return Cause.STALE_PREVIOUS;
    }

    @Override
    Streak.Kind kind() {
        return Streak.Kind.OLD_POSITION;
    }

    @Override
    String describe(Subject subject, Extent streaks) {
        return "One end of the blend stays where " + subject
                + " once was, so it streaks further the further it goes, up to " + subject.distance(streaks.size())
                + ".";
    }
}
