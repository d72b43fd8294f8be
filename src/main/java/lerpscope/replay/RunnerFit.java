package lerpscope.replay;

import java.util.BitSet;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.clock.TickClock;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.segments.Interval;
import lerpscope.recording.RunnerLog;

/** The state that a game's tick runner must have had on each frame. */
final class RunnerFit {
    private RunnerFit() {}

    static RunnerLog of(RecordingAnalyzer analyzer, TickClock clock) {
        int[] newest = analyzer.recording().timeline().newestTick();
        BitSet frozen = analyzer.recording().frozenFrames();
        BitSet mayWait = (BitSet) frozen.clone();
        analyzer.loopIntervals().stream()
                .filter(interval -> interval.kind() != Interval.Kind.STALL)
                .forEach(interval -> mayWait.set(interval.from(), interval.until()));
        RunnerLog log = new RunnerLog(clock.rate(), new int[newest.length], new double[newest.length], new BitSet());
        markFrozenPauses(log, frozen, newest, clock);
        for (int frame = 0; frame < newest.length; frame++) {
            int due = Math.max(newest[frame], (int) Math.ceil(clock.now(frame) - 1 - clock.slackTicks()));
            if (due > newest[frame] && mayWait.get(frame)) {
                log.paused().set(frame);
            }
            if (log.paused().get(frame)) {
                due = newest[frame];
            }
            log.dueTick()[frame] = frame == 0 ? due : Math.max(due, log.dueTick()[frame - 1]);
            log.leftoverTicks()[frame] = Statistics.clamp(clock.now(frame) - log.dueTick()[frame], 0, 1);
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
