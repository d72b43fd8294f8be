package lerpscope.analysis.segments;

import java.util.BitSet;
import java.util.List;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.numeric.Tolerances;

/** Finds the samples after a stop or a jump of the clock on which the picture need not keep to its usual lag. */
final class Recoveries {
    /** The clock rejoins the runner on a tick, so at a low tick rate recovery from a freeze takes this many ticks. */
    private static final double FEWEST_RECOVERY_TICKS = 2;

    private Recoveries() {}

    static List<Interval> find(TickedTrack ticked, BitSet frozen, BitSet ticksStopped) {
        TrackClock clock = ticked.clock();
        if (frozen.isEmpty()
                && ticksStopped.isEmpty()
                && clock.clock().segments().spans().size() == 1) {
            return List.of();
        }
        double freezeRecoveryTicks = Math.max(Tolerances.RECOVERY_SECONDS * clock.rate(), FEWEST_RECOVERY_TICKS);
        BitSet recovering = new BitSet();
        double playedOutTick = Double.NEGATIVE_INFINITY;
        int lastFrozen = frozen.get(0) ? 0 : -1;
        for (int sample = 1; sample < ticked.track().samples(); sample++) {
            boolean resumes = ticksStopped.get(sample - 1) && !ticksStopped.get(sample);
            double skippedTicks = clock.now(sample) - clock.now(sample - 1) - clock.frameLengthTicks(sample);
            if (resumes || Math.abs(skippedTicks) > clock.clock().slackTicks()) {
                // The picture is a whole lag behind, so it takes that long to get past the break.
                playedOutTick = clock.now(sample) + Math.max(1, ticked.roughLagTicks());
            }
            if (frozen.get(sample)) {
                lastFrozen = sample;
            } else if (clock.now(sample) <= playedOutTick
                    || (lastFrozen >= 0 && clock.ticksBetween(lastFrozen, sample - 1) < freezeRecoveryTicks)) {
                recovering.set(sample);
            }
        }
        return Interval.runsOf(recovering, Interval.Kind.RECOVERY, false);
    }
}
