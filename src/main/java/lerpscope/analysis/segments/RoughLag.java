package lerpscope.analysis.segments;

import java.util.stream.IntStream;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** About how far behind its ticks an actor is drawn. Telling a freeze or a cut from a move needs no more than that. */
final class RoughLag {
    /** The median of this many samples, spread over the track, outvotes those that are matched to the wrong place. */
    private static final int PROBES = 60;

    private RoughLag() {}

    /** In ticks; NaN where the actor is never seen to move along with its ticks. */
    static double of(Track track, TrackClock clock, TickPath path, Steps steps, double tolerance) {
        // Behind a buffer the picture waits at the start of a move, and then tells no time.
        int[] moving = path.samplesWhere(
                step -> steps.isMove(step) && path.speed(step) > tolerance / 2,
                sample -> track.drawn().movesOn(sample) && !track.frozen().get(sample) && !clock.isOverdue(sample));
        int probes = moving.length < Tolerances.FEWEST_SAMPLES ? 0 : Math.min(PROBES, moving.length);
        PathSearch search = new PathSearch(path, steps, tolerance);
        double[] latest = new double[probes];
        double[] sameWay = new double[probes];
        for (int probe = 0; probe < probes; probe++) {
            int sample = moving[(int) ((long) probe * moving.length / probes)];
            search.findLatest(track.drawn().get(sample), path.pointOf(sample), Vec.ZERO);
            latest[probe] = clock.now(sample) - search.tick();
            search.findLatest(track.drawn().get(sample), path.pointOf(sample), track.movement(sample));
            sameWay[probe] = clock.now(sample) - search.tick();
        }
        // On a path that doubles back, the direction tells the two passes apart, unless a fault draws backwards.
        return Statistics.median(spread(sameWay) < spread(latest) ? sameWay : latest, probes);
    }

    /** The median distance from the median. */
    private static double spread(double[] lags) {
        double median = Statistics.median(0, lags.length, index -> lags[index]);
        return Statistics.median(0, lags.length, index -> Math.abs(lags[index] - median));
    }

    /** For moves that are over before a buffer shows them: the lag at which the picture first sets off. */
    static double atFirstMove(Track track, TrackClock clock, TickPath path, Steps steps, double tolerance) {
        PathSearch search = new PathSearch(path, steps, tolerance);
        return IntStream.range(1, track.samples())
                .filter(sample -> track.stride(sample) > 0 && !clock.isOverdue(sample))
                .limit(PROBES)
                .mapToDouble(sample -> {
                    search.findLatest(track.drawn().get(sample), path.pointOf(sample), track.movement(sample));
                    boolean inside = steps.isMove(search.step())
                            && path.speed(search.step()) > tolerance / 2
                            && search.distance() <= tolerance
                            && search.tick() < path.tick(search.step());
                    return inside ? clock.now(sample) - search.tick() : Double.NaN;
                })
                .filter(Double::isFinite)
                .findFirst()
                .orElse(Double.NaN);
    }
}
