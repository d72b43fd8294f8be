package lerpscope.diagnosis;

import java.util.BitSet;
import lerpscope.measure.TickClock;
import lerpscope.recording.Recording;
import lerpscope.recording.RunnerLog;

/** The state that a game's tick runner must have had on each frame. */
final class RunnerFit {
    /** A fitted clock may pass a tick's end by this much before the next tick counts as late. */
    private static final double SLACK_TICKS = 0.02;

    private RunnerFit() {}

    static RunnerLog of(Recording recording, TickClock clock) {
        int[] newest = recording.timeline().newestTick();
        BitSet frozen = recording.frozenFrames();
        RunnerLog log = new RunnerLog(clock.rate(), new int[newest.length], new double[newest.length], new BitSet());
        markFrozenPauses(log, frozen, newest, clock);
        for (int frame = 0; frame < newest.length; frame++) {
            int due = Math.max(newest[frame], (int) Math.ceil(clock.now(frame) - 1 - SLACK_TICKS));
            if (due > newest[frame] && (clock.inPause(frame) || frozen.get(frame))) {
                log.paused().set(frame);
            }
            if (log.paused().get(frame)) {
                due = newest[frame];
            }
            log.dueTick()[frame] = frame == 0 ? due : Math.max(due, log.dueTick()[frame - 1]);
            log.leftoverTicks()[frame] = Math.max(0, Math.min(1, clock.now(frame) - log.dueTick()[frame]));
        }
        return log;
    }

    /** A marked freeze stopped the runner if no tick came during it and its time was lost. */
    private static void markFrozenPauses(RunnerLog log, BitSet frozen, int[] newest, TickClock clock) {
        for (int start = frozen.nextSetBit(1); start >= 0; ) {
            int end = frozen.nextClearBit(start);
            if (end < newest.length && newest[end - 1] == newest[start - 1]) {
                double lost = clock.ticksBetween(start - 1, end) - (clock.now(end) - clock.now(start - 1));
                log.paused().set(start, end, lost > clock.ticksBetween(start - 1, end - 1) / 2);
            }
            start = frozen.nextSetBit(end);
        }
    }
}
