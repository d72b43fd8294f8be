package lerpscope.diagnosis.causes;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.TickPath;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;

/**
 * Where one tick's blend starts, when that is far from the tick before. It is worked back from the frames of the tick.
 *
 * @param sample the first of those frames
 * @param confirmed whether two frames or more lie on the line, so that it does not rest on the clock alone
 */
record BlendStart(int sample, Vec start, Vec previous, Vec newest, boolean confirmed) {
    /** Every wrong α starts within one step of the tick before. This many steps away is another place. */
    private static final double FAR_STEPS = 1.25;

    /** With one frame a tick, a picture that is merely a tick or two behind gives a start up to this many steps away. */
    private static final double FAR_STEPS_BY_CLOCK = 5;

    /** Two frames can line up with the tick position by chance, but not on all but one tick in this many. */
    private static final int MOST_UNFITTED_ONE_IN = 4;

    /** Frames may lie this fraction of the blend's length off its line. */
    private static final double LINE_SLACK = 0.03;

    /** With less of the tick left than this, one frame tells too little of where its blend began. */
    private static final double LEAST_TICK_LEFT = 0.3;

    /** Of each tick that arrives in a window; none if many of the ticks that are drawn far off fit no such blend. */
    static List<BlendStart> allIn(PathAlignment alignment, Window window) {
        TickPath path = alignment.path();
        TrackClock clock = alignment.clock();
        // The fitted clock may be off by as much as leaves every frame within its own tick.
        DoubleSummaryStatistics since = new DoubleSummaryStatistics();
        for (int sample : window.where(each -> !clock.isOverdue(each))) {
            since.accept(clock.sinceTick(sample));
        }
        double clockSlack = LINE_SLACK + Math.max(since.getMin(), 1 - since.getMax());
        List<BlendStart> fromFrames = new ArrayList<>();
        List<BlendStart> fromClock = new ArrayList<>();
        int unfitted = 0;
        for (int first : window.where(path::arrivesOn)) {
            int last = first;
            while (last + 1 < alignment.track().samples() && !path.arrivesOn(last + 1) && !clock.isOverdue(last + 1)) {
                last++;
            }
            if (!alignment.segments().isSteady(first)
                    || !alignment.segments().isSteady(last)
                    || alignment.mayBeOnAStepBeforeTheFile(first)) {
                continue;
            }
            if (last == first) {
                fromClock(alignment, first)
                        .filter(start -> start.isFar(alignment))
                        .ifPresent(fromClock::add);
            } else {
                Optional<BlendStart> fitted = fromFrames(alignment, first, last, clockSlack);
                fitted.filter(start -> start.isFar(alignment)).ifPresent(fromFrames::add);
                double reach = FAR_STEPS * path.speed(path.pointOf(first))
                        + alignment.quantization().tolerance();
                unfitted += fitted.isEmpty()
                                && Indexes.any(first, last + 1, sample -> alignment.distanceFromNewest(sample) > reach)
                        ? 1
                        : 0;
            }
        }
        if (MOST_UNFITTED_ONE_IN * unfitted > fromFrames.size()) {
            return List.of();
        }
        return fromFrames.isEmpty() ? fromClock : fromFrames;
    }

    /** From the tick before to where the blend starts. */
    Vec offset() {
        return start.minus(previous);
    }

    private static Optional<BlendStart> fromFrames(PathAlignment alignment, int first, int last, double clockSlack) {
        TrackClock clock = alignment.clock();
        Points drawn = alignment.track().drawn();
        Vec newest = alignment.track().actor().simulated(first);
        Vec way = drawn.get(last).minus(drawn.get(first)).times(1 / clock.ticksBetween(first, last));
        double left = newest.minus(drawn.get(last)).dot(way) / way.dot(way);
        double slack = LINE_SLACK * way.length() + alignment.quantization().tolerance();
        // Some libraries go on from the newest position, by α times the way from the stored one.
        boolean onTime = Math.abs(Math.IEEEremainder(left + clock.sinceTick(last), 1)) <= clockSlack
                && Math.abs(left) <= 1 + LINE_SLACK;
        boolean onLine = !Indexes.any(
                first,
                last + 1,
                sample -> drawn.get(sample)
                                .plus(way.times(left + clock.ticksBetween(sample, last)))
                                .distanceTo(newest)
                        > slack);
        // A reversed blend goes on from the newest position too, but only as far as one step.
        boolean reversed = left < 0
                && way.length() < 2 * alignment.path().speed(alignment.path().pointOf(first));
        return onTime && onLine && !reversed
                ? Optional.of(at(alignment, first, newest.minus(way), true))
                : Optional.empty();
    }

    private static Optional<BlendStart> fromClock(PathAlignment alignment, int sample) {
        double left = 1 - alignment.clock().sinceTick(sample);
        Vec newest = alignment.track().actor().simulated(sample);
        return left >= LEAST_TICK_LEFT && alignment.clock().frameLengthTicks(sample) > 0.5
                ? Optional.of(at(
                        alignment,
                        sample,
                        newest.towards(alignment.track().drawn().get(sample), 1 / left),
                        false))
                : Optional.empty();
    }

    private static BlendStart at(PathAlignment alignment, int sample, Vec start, boolean confirmed) {
        TickPath path = alignment.path();
        int point = path.pointOf(sample);
        return new BlendStart(sample, start, path.oneTickBefore(point), path.point(point), confirmed);
    }

    /** A stale segment starts where the last move did, and a slide or a chase where the last jump did. */
    private boolean isFar(PathAlignment alignment) {
        TickPath path = alignment.path();
        int point = path.pointOf(sample);
        int lastMove = path.lastMove(point);
        double step = Math.max(path.speed(point), Math.max(path.speed(point - 1), path.speed(lastMove)));
        double noise = alignment.quantization().tolerance()
                / Math.min(1, alignment.clock().frameLengthTicks(sample));
        boolean onLastStep = lastMove > 0
                && start.distanceTo(path.point(lastMove - 1)) <= noise + Tolerances.VISIBLE_STEP_FRACTION * step;
        return offset().length() > (confirmed ? FAR_STEPS : FAR_STEPS_BY_CLOCK) * step + noise && !onLastStep;
    }
}
