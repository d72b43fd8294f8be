package lerpscope.analysis.segments;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Jolts;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;

/** Finds where the logic jumps, as from tile to tile, and the picture glides smoothly after it over several ticks. */
final class Glides {
    /** A blend takes one tick, and its first and last frames reach beyond that. A glide takes more than this many. */
    private static final double FEWEST_TICKS = 1.5;

    /** A glide may speed up and slow down, and overshoot once. Stutter changes pace more often than this. */
    private static final int MOST_CHANGES_OF_PACE = 3;

    /** An ease-out slows down all along. It does not lose this much of its speed at once, and then keep the rest. */
    private static final double LEAP_RATIO = 4;

    private Glides() {}

    static List<Interval> find(TickedTrack ticked, FrameTimeline timeline) {
        TickPath path = ticked.path();
        Track track = ticked.track();
        List<Interval> glides = new ArrayList<>();
        for (int step : Indexes.where(1, path.size(), each -> isLoneStep(ticked, each))) {
            int arrival = path.arrivalOf(step);
            int until = arrival;
            int lastMove = arrival;
            for (; until < track.samples() && path.lastMove(path.pointOf(until)) == step; until++) {
                lastMove = track.stride(until) > 0 ? until : lastMove;
            }
            int firstMove = arrival;
            while (firstMove < lastMove && track.stride(firstMove) == 0) {
                firstMove++;
            }
            boolean goesOn = !glides.isEmpty() && glides.get(glides.size() - 1).until() >= arrival;
            boolean outlastsATick = ticked.clock().ticksBetween(firstMove, lastMove) > FEWEST_TICKS
                    || goesOn
                    || lastMove == track.samples() - 1;
            if (outlastsATick
                    && lastMove > firstMove
                    && !startsWithALeap(ticked, timeline, firstMove)
                    && isSmooth(ticked, timeline, firstMove, lastMove)) {
                glides.add(new Interval(Interval.Kind.GLIDE, arrival, Math.min(track.samples(), lastMove + 2), false));
            }
        }
        return glides;
    }

    /** A step between two rests. Among ordinary moves a long one is a teleport, which must not be drawn on the way. */
    private static boolean isLoneStep(TickedTrack ticked, int step) {
        TickPath path = ticked.path();
        return path.speed(step) > 0
                && path.speedBeside(step) == 0
                && !Steps.isLoggedJump(path, step)
                && (path.usualStep() == 0 || !ticked.steps().isTeleport(step));
    }

    /** A picture that first leaps over a step that it has missed, as after a late packet, and then goes on evenly. */
    private static boolean startsWithALeap(TickedTrack ticked, FrameTimeline timeline, int firstMove) {
        Track track = ticked.track();
        if (firstMove + 2 >= track.samples()) {
            return false;
        }
        IntToDoubleFunction speed = sample ->
                track.stride(sample) / timeline.lengthNanos(track.actor().firstFrame() + sample);
        double next = speed.applyAsDouble(firstMove + 1);
        return next > 0
                && track.stride(firstMove)
                        > LEAP_RATIO
                                * (track.stride(firstMove + 1)
                                        + ticked.quantization().tolerance())
                && speed.applyAsDouble(firstMove) > LEAP_RATIO * next
                && speed.applyAsDouble(firstMove + 2) > next / 2;
    }

    /** Counts the frames whose stride stands out from both its neighbours, by frame and by second. */
    private static boolean isSmooth(TickedTrack ticked, FrameTimeline timeline, int firstMove, int lastMove) {
        Track track = ticked.track();
        double travelled = IntStream.rangeClosed(firstMove, lastMove)
                .mapToDouble(track::stride)
                .sum();
        double visible = ticked.quantization().tolerance()
                + Tolerances.VISIBLE_STEP_FRACTION * travelled / (lastMove + 1 - firstMove);
        long changes = IntStream.range(firstMove + 1, lastMove)
                .filter(sample -> Jolts.sizeOn(
                                track.drawn()::get,
                                sample,
                                timeline,
                                track.actor().firstFrame())
                        > visible)
                .count();
        return changes < Math.min(MOST_CHANGES_OF_PACE, 1 + (lastMove - firstMove) / 4.0);
    }
}
