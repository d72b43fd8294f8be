package lerpscope.analysis.segments;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Jolts;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Finds rests in which the drawing code moves an actor smoothly by itself, as a hover bob or a parallax layer does. */
final class RestAnimations {
    private RestAnimations() {}

    static List<Interval> find(TickedTrack ticked, FrameTimeline timeline) {
        TickPath path = ticked.path();
        Track track = ticked.track();
        List<Interval> animations = new ArrayList<>();
        for (int from = 0, until = 1; from < track.samples(); from = until++) {
            if (path.speed(path.pointOf(from)) > 0) {
                continue;
            }
            while (until < track.samples() && path.speed(path.pointOf(until)) == 0) {
                until++;
            }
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
        int away = 0;
        for (int sample = from + 1; sample < until && away < Tolerances.FEWEST_SAMPLES; sample++) {
            if (track.stride(sample) > 0
                    && (hasNeverMoved
                            || ticked.expectedTick(sample) > ticked.path().tick(point) + 1)
                    && track.drawn().get(sample).distanceTo(place)
                            > track.drawn().get(sample - 1).distanceTo(place)
                                    + ticked.quantization().tolerance()) {
                away++;
            }
        }
        return away == Tolerances.FEWEST_SAMPLES;
    }
}
