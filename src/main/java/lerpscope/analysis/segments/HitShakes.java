package lerpscope.analysis.segments;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Events;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * Finds where the drawing code shakes an actor that the file marks as hit: the picture leaves the tick path with the
 * hit, and is soon back on it. A faulty blend stays on the path, or leaves it whether or not there was a hit.
 */
final class HitShakes {
    /** A swing crosses the path too, so only this many samples in a row on it show that the shake is over. */
    private static final int SETTLED_SAMPLES = 2;

    private HitShakes() {}

    static List<Interval> find(TickedTrack ticked) {
        Track track = ticked.track();
        TickPath path = ticked.path();
        int[] hits = Indexes.where(0, path.size(), point -> path.hasEvent(point, Events.HIT));
        Arrays.setAll(hits, index -> path.arrivalOf(hits[index]));
        List<Interval> shakes = new ArrayList<>();
        for (int index = 0; index < hits.length; index++) {
            int nextHit = index + 1 < hits.length ? hits[index + 1] : track.samples();
            shakeAfter(ticked, hits[index], nextHit).ifPresent(shakes::add);
        }
        return shakes;
    }

    private static Optional<Interval> shakeAfter(TickedTrack ticked, int hit, int nextHit) {
        int until = endOfRecovery(ticked, hit, nextHit);
        PathSearch search = new PathSearch(
                ticked.path(), ticked.steps(), ticked.quantization().tolerance());
        int[] offPath = IntStream.range(hit, until)
                .filter(sample -> {
                    search.findLatest(
                            ticked.track().drawn().get(sample), ticked.path().pointOf(sample), Vec.ZERO);
                    return search.distance() > ticked.quantization().tolerance();
                })
                .toArray();
        if (offPath.length == 0) {
            return Optional.empty();
        }
        int last = offPath[offPath.length - 1];
        boolean startsWithHit = offPath[0] <= hit + SETTLED_SAMPLES
                || ticked.clock().ticksBetween(hit, offPath[0]) <= ticked.roughLagTicks() + 1;
        boolean diesAway = until == nextHit || last < until - SETTLED_SAMPLES;
        // The stride back onto the path belongs to the shake.
        int end = Math.min(ticked.track().samples(), last + 2);
        return startsWithHit && diesAway
                ? Optional.of(new Interval(Interval.Kind.HIT_SHAKE, hit, end, false))
                : Optional.empty();
    }

    /** Behind a buffer a hit is shown late, and it may be held for any length of time before the recovery starts. */
    private static int endOfRecovery(TickedTrack ticked, int hit, int nextHit) {
        double recoveryTicks = Tolerances.RECOVERY_SECONDS * ticked.clock().rate() + ticked.roughLagTicks();
        int lastHeld = hit;
        int sample = hit;
        while (sample < nextHit && ticked.clock().ticksBetween(lastHeld, sample) <= recoveryTicks) {
            lastHeld = ticked.track().frozen().get(sample) ? sample : lastHeld;
            sample++;
        }
        return sample;
    }
}
