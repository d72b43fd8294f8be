package lerpscope.analysis.segments;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import lerpscope.analysis.clock.ClockSegments;
import lerpscope.analysis.clock.TickClock;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.FrameTimeline;

/** What interrupted the game's loop, and so all of its actors. The intervals count frames. */
public final class LoopIntervals {
    /** A dropped frame takes two or three usual ones. A frame this many times the usual length is a stall. */
    private static final double STALL_RATIO = 4;

    /** At a high frame rate four frames pass unnoticed, so a stall also lasts this many seconds. */
    private static final double STALL_SECONDS = 0.08;

    private LoopIntervals() {}

    public static List<Interval> stalls(FrameTimeline timeline) {
        double usualNanos = Statistics.median(1, timeline.size(), timeline::lengthNanos);
        double stallNanos = Math.max(STALL_SECONDS * 1e9, STALL_RATIO * usualNanos);
        return IntStream.range(1, timeline.size())
                .filter(frame -> timeline.lengthNanos(frame) >= stallNanos)
                .mapToObj(frame -> new Interval(Interval.Kind.STALL, frame, frame + 1, false))
                .toList();
    }

    /** What each break of a clock was: slow motion, a pause or lost time. */
    public static List<Interval> breaksOf(TickClock clock) {
        ClockSegments segments = clock.segments();
        int first = segments.firstFrame();
        List<Interval> breaks = new ArrayList<>();
        for (Interval slow : Interval.runsOf(segments.offRate(), Interval.Kind.SLOW_MOTION, false)) {
            breaks.add(new Interval(slow.kind(), first + slow.from(), first + slow.until(), false));
        }
        for (ClockSegments.Span span : segments.spans()) {
            if (span.lastTick() < span.end() && !segments.offRate().get(span.end() - 1)) {
                int from = first + span.lastTick();
                int until = first + span.end();
                breaks.add(new Interval(
                        isPause(clock, from, until) ? Interval.Kind.PAUSE : Interval.Kind.LOST_TIME,
                        from,
                        until,
                        false));
            }
        }
        return breaks;
    }

    /** A single frame without its tick is a repeated step. In a pause, frames go on for a while without one. */
    private static boolean isPause(TickClock clock, int lastTickFrame, int resumeFrame) {
        double waitedTicks = clock.ticksBetween(lastTickFrame, resumeFrame - 1);
        return resumeFrame - lastTickFrame > 2
                && waitedTicks > 1
                && waitedTicks >= Tolerances.SHORTEST_STOP_SECONDS * clock.rate();
    }
}
