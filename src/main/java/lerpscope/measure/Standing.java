package lerpscope.measure;

import java.util.BitSet;
import java.util.stream.IntStream;
import lerpscope.recording.Track;

/** Samples on which an actor moved although the simulation had it at rest, or was paused. */
final class Standing {
    /** Lags are fitted, so the end of the last step is known only about this well, in ticks. */
    private static final double SLACK = 0.02;

    /** A buffer's lag wanders, so it is given this many ticks more. */
    private static final double BUFFER_SLACK = 0.5;

    private static final double BUFFERED_LAG = 1.1;

    /** A wait this much longer than the lag, in ticks, has outlasted what the picture had left to play. */
    private static final double STOPPED_TICKS = 0.5;

    final BitSet jitter = new BitSet();

    /** Samples that brought a tick to an actor at rest. */
    final BitSet atRest = new BitSet();

    /** Samples of pauses through which the actor went on moving. */
    final BitSet restlessInPause = new BitSet();

    private final Placement placement;
    private final Track track;
    private final TickPath path;

    Standing(Placement placement, double limit) {
        this.placement = placement;
        track = placement.track;
        path = placement.path;
        int arrivalPoint = 0;
        int tickFirstSeen = 0;
        for (int sample = 1; sample < track.samples(); sample++) {
            if (path.arrivesOn(sample)) {
                checkWait(tickFirstSeen, sample);
                tickFirstSeen = sample;
                arrivalPoint = path.stepPerTick(path.pointOf(sample)) > 0 ? path.pointOf(sample) : arrivalPoint;
                if (rests(sample, arrivalPoint)) {
                    atRest.set(sample);
                }
            }
        }
        checkWait(tickFirstSeen, track.samples());
        double allowed = Math.max(limit, placement.grain.tolerance());
        IntStream.concat(atRest.stream(), restlessInPause.stream())
                .filter(sample -> track.stride(sample) > allowed)
                .forEach(jitter::set);
    }

    private boolean rests(int sample, int arrivalPoint) {
        if (path.pointOf(sample - 1) <= arrivalPoint || placement.frozen.get(sample - 1)) {
            return false;
        }
        double played = placement.expectedTick(sample - 1) - path.tick(arrivalPoint);
        if (played < (placement.usualLagTicks(sample) > BUFFERED_LAG ? BUFFER_SLACK : -SLACK)) {
            return false;
        }
        // Coming home is no jitter out of a hold, nor while a lag that is not known may still be playing out.
        boolean lagUnsure =
                Double.isNaN(placement.overallLagTicks()) || arrivalPoint == 0 || !placement.isSettled(sample);
        boolean mayBeArriving =
                (sample > 1 && track.stride(sample - 1) == 0) || (lagUnsure && played < placement.clock.rate());
        return !(mayBeArriving && placement.distanceFromNewest(sample) < placement.distanceFromNewest(sample - 1));
    }

    /** Looks at the samples that share one tick. Slow motion and a buffer also move then, but only onwards. */
    private void checkWait(int from, int until) {
        int first = from + 1;
        double playOut = Math.max(1, placement.usualLagTicks(from)) + STOPPED_TICKS;
        while (first < until && !hasStopped(from, first, playOut)) {
            first++;
        }
        if (first >= until) {
            return;
        }
        double travelled = 0;
        for (int sample = from + 1; sample < until; sample++) {
            travelled += track.stride(sample);
        }
        int newest = path.pointOf(from);
        double left = 0;
        for (int segment = newest;
                segment > 0 && path.tick(newest) - path.tick(segment) < playOut - STOPPED_TICKS - SLACK;
                segment--) {
            left += path.point(segment).distanceTo(path.point(segment - 1));
        }
        left = Math.max(left, placement.distanceFromNewest(from)) + placement.grain.unit() * (until - from);
        double wasted =
                travelled - track.drawn().get(from).distanceTo(track.drawn().get(until - 1));
        boolean paused = placement.clock.inPause(placement.frameOf(first))
                || track.frozen().get(first);
        if (wasted > left || (paused && travelled > 3 * left)) {
            restlessInPause.set(first, until);
        }
    }

    private boolean hasStopped(int from, int sample, double playOut) {
        return (track.frozen().get(sample) && track.frozen().get(sample - 1))
                || (sample > from + 1 && placement.frameTicks(sample) == 0 && placement.frameTicks(sample - 1) == 0)
                || placement.clock.ticksBetween(placement.frameOf(from), placement.frameOf(sample - 1)) > playOut;
    }
}
