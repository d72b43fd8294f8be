package lerpscope.analysis.segments;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * Finds hitstops that the file does not mark: now and then the picture holds while the actor should move. A faulty
 * blend holds it on every tick instead, and a late tick holds it at the newest position.
 */
final class UnmarkedFreezes {
    /** Hits come further apart than this many seconds, and the holds of a faulty blend closer, down to 4 ticks a second. */
    private static final double APART_SECONDS = 0.25;

    /** Two quick hits can freeze the picture twice. This many holds in a row are a stutter. */
    private static final int STUTTER_HOLDS = 3;

    /** Without ticks, a stop longer than this many seconds is more likely the actor's own rest than a hitstop. */
    private static final double LONGEST_DRAWN_HOLD_SECONDS = 0.35;

    /**
     * Samples on which the picture stood still although the actor should have moved.
     *
     * @param likeAHitstop false where it is too short for one, or something else explains it
     */
    private record Hold(int from, int until, boolean likeAHitstop) {}

    private UnmarkedFreezes() {}

    /** @param stopped the samples on which the actor is known to have been stopped already */
    static List<Interval> find(TickedTrack ticked, BitSet stopped, FrameTimeline timeline) {
        Track track = ticked.track();
        List<Hold> holds = new ArrayList<>();
        Points drawn = track.drawn();
        int until = 0;
        for (int start : Indexes.where(
                1, track.samples(), sample -> !drawn.movesOn(sample) && (sample == 1 || drawn.movesOn(sample - 1)))) {
            if (start > until) {
                until = endOfStillness(ticked, start);
                holdWithin(ticked, stopped, start, until).ifPresent(holds::add);
            }
        }
        return isolated(
                holds,
                track,
                timeline,
                Math.max(APART_SECONDS, 2 / ticked.clock().rate()));
    }

    /** With drawn positions alone, a hold is a short stop between two strides that rounding cannot have made. */
    static List<Interval> find(Track track, Quantization quantization, FrameTimeline timeline) {
        List<Hold> holds = new ArrayList<>();
        for (int start = 3; start < track.samples(); start++) {
            if (track.stride(start) == 0 && !track.frozen().get(start)) {
                int until = start + 1;
                while (until < track.samples() && track.stride(until) == 0) {
                    until++;
                }
                double seconds = secondsBetween(track, timeline, start - 1, until - 1);
                double speedBefore = Math.max(track.stride(start - 1), track.stride(start - 2));
                if (until < track.samples()
                        && seconds <= LONGEST_DRAWN_HOLD_SECONDS
                        && speedBefore * (until - start) > 2 * quantization.tolerance()) {
                    holds.add(new Hold(start, until, seconds >= Tolerances.SHORTEST_STOP_SECONDS));
                }
                start = until;
            }
        }
        return isolated(holds, track, timeline, APART_SECONDS);
    }

    private static int endOfStillness(TickedTrack ticked, int start) {
        int until = start + 1;
        while (until < ticked.track().samples() && isStill(ticked, until)) {
            until++;
        }
        return until;
    }

    /** A teleport is shown at once even in a freeze. */
    private static boolean isStill(TickedTrack ticked, int sample) {
        int point = ticked.path().pointOf(sample);
        return !ticked.track().drawn().movesOn(sample)
                || (ticked.path().arrivesOn(sample)
                        && isAtNewest(ticked, sample)
                        && (ticked.steps().isTeleport(point) || ticked.isLoneMove(point)));
    }

    private static boolean isAtNewest(TickedTrack ticked, int sample) {
        return ticked.track()
                .drawn()
                .get(sample)
                .samePlace(ticked.track().actor().simulated(sample));
    }

    private static Optional<Hold> holdWithin(TickedTrack ticked, BitSet stopped, int start, int until) {
        TickPath path = ticked.path();
        TrackClock clock = ticked.clock();
        int[] missed =
                Indexes.where(start, until, sample -> expectedStride(ticked, sample) > 0 && !stopped.get(sample));
        double missedDistance = Indexes.sum(0, missed.length, index -> expectedStride(ticked, missed[index]));
        if (missedDistance <= ticked.quantization().positionUnit() * 2) {
            return Optional.empty();
        }
        boolean behind = Indexes.any(0, missed.length, index -> isBehind(ticked, missed[index]));
        boolean ends = until < ticked.track().samples();
        boolean tooShort = clock.ticksBetween(start - 1, until - 1) < Tolerances.SHORTEST_STOP_SECONDS * clock.rate();
        // An engine may stop blending when it is told of a teleport. The cut then hides that short wait.
        boolean endsInACut = ends && path.arrivesOn(until) && ticked.steps().isTeleport(path.pointOf(until));
        return Optional.of(new Hold(
                missed[0],
                until,
                behind && !(ends && !endsInACut && (tooShort || waitsForALateTick(ticked, until - 1)))));
    }

    private static double expectedStride(TickedTrack ticked, int sample) {
        TickPath path = ticked.path();
        return path.speed(Math.min(ticked.expectedStep(sample), path.pointOf(sample)))
                * ticked.clock().frameLengthTicks(sample);
    }

    private static boolean isBehind(TickedTrack ticked, int sample) {
        TickPath path = ticked.path();
        int step = ticked.expectedStep(sample);
        Vec drawn = ticked.track().drawn().get(sample);
        // Behind a buffer, a jump that is cut shows early and then waits for its time.
        boolean afterCut = step < path.size() && drawn.samePlace(path.point(step));
        return !isAtNewest(ticked, sample)
                && !afterCut
                && drawn.distanceTo(path.positionAt(ticked.expectedTick(sample), step))
                        > Math.max(
                                expectedStride(ticked, sample) / 2,
                                ticked.quantization().positionUnit());
    }

    /** It has run out of ticks, and then more than one comes at once. */
    private static boolean waitsForALateTick(TickedTrack ticked, int last) {
        TickPath path = ticked.path();
        return ticked.clock().isOverdue(last)
                && ticked.expectedStep(last) > path.pointOf(last)
                && path.arrivesOn(last + 1)
                && path.skipsTicks(path.pointOf(last + 1))
                && ticked.clock().now(last + 1) >= ticked.clock().now(last);
    }

    private static List<Interval> isolated(List<Hold> holds, Track track, FrameTimeline timeline, double apartSeconds) {
        List<Interval> freezes = new ArrayList<>();
        for (int first = 0, end = 1; first < holds.size(); first = end++) {
            while (end < holds.size()
                    && secondsBetween(
                                    track,
                                    timeline,
                                    holds.get(end - 1).until(),
                                    holds.get(end).from())
                            <= apartSeconds) {
                end++;
            }
            for (Hold hold : holds.subList(first, end)) {
                // A real hitstop in the middle of a stutter is longer than the holds of any blend.
                boolean outlasts = secondsBetween(track, timeline, hold.from() - 1, hold.until() - 1) > apartSeconds;
                if (hold.likeAHitstop() && (end - first < STUTTER_HOLDS || outlasts)) {
                    freezes.add(new Interval(Interval.Kind.FREEZE, hold.from(), hold.until(), false));
                }
            }
        }
        return freezes;
    }

    private static double secondsBetween(Track track, FrameTimeline timeline, int from, int to) {
        int first = track.actor().firstFrame();
        return timeline.seconds(first + to) - timeline.seconds(first + from);
    }
}
