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
                            IntStream.range(from, until),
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
        long away = IntStream.range(from + 1, until)
                .filter(sample -> track.drawn().get(sample).distanceTo(place)
                        > track.drawn().get(sample - 1).distanceTo(place)
                                + ticked.quantization().tolerance())
                .filter(sample -> ticked.expectedTick(sample)
                                > ticked.path().tick(ticked.path().pointOf(from)) + 1
                        || ticked.path().lastMove(ticked.path().pointOf(from)) == 0)
                .limit(Tolerances.FEWEST_SAMPLES)
                .count();
        return away == Tolerances.FEWEST_SAMPLES;
    }
}
