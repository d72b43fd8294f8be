package lerpscope.analysis.segments;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Jolts;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Finds rests in which the drawing code moves an actor smoothly by itself, as a hover bob or a parallax layer does. */
final class RestAnimations {
    private RestAnimations() {}

    static List<Interval> find(TickedTrack ticked, FrameTimeline timeline) {
        TickPath path = ticked.path();
        Track track = ticked.track();
        List<Interval> animations = new ArrayList<>();
        // A rest lies before the first move, after the last, or between two that are not neighbours.
        int[] moves = Indexes.where(0, path.size() + 1, step -> step == path.size() || path.speed(step) > 0);
        for (int index : Indexes.where(0, moves.length, each -> each == 0 || moves[each] > moves[each - 1] + 1)) {
            int from = index == 0 ? 0 : path.arrivalOf(moves[index - 1] + 1);
            int until = path.arrivalOf(moves[index]);
            if (movesAway(ticked, from, until)
                    && Jolts.areFew(
                            track,
                            IntStream.range(from, until).toArray(),
                            timeline,
                            ticked.quantization().tolerance())) {
                animations.add(new Interval(Interval.Kind.ANIMATION, from, until, false));
            }
        }
        return animations;
    }

    /** A chase or a buffer only ever comes nearer to the tick position, and is judged as a blend. */
    private static boolean movesAway(TickedTrack ticked, int from, int until) {
        Track track = ticked.track();
        Vec place = track.actor().simulated(from);
        int point = ticked.path().pointOf(from);
        boolean hasNeverMoved = ticked.path().lastMove(point) == 0;
        Points drawn = track.drawn();
        IntPredicate leaves = sample -> drawn.movesOn(sample)
                && (hasNeverMoved || ticked.expectedTick(sample) > ticked.path().tick(point) + 1)
                && drawn.distanceTo(sample, place)
                        > drawn.distanceTo(sample - 1, place)
                                + ticked.quantization().tolerance();
        return Indexes.count(from + 1, until, leaves) >= Tolerances.FEWEST_SAMPLES;
    }
}
