package lerpscope.measure;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import lerpscope.recording.Vec;

/**
 * Finds hitstops that the file does not mark: now and then the actor holds on its path while ticks carry it on. A
 * fault holds it on every tick instead, and a late tick holds it at the newest position.
 */
final class UnmarkedFreezes {
    private static final double SHORTEST_SECONDS = 0.025;
    private static final double LONGEST_SECONDS = 2;

    /** A hold shorter than two ticks is a freeze only if no other is this near. */
    private static final double ALONE_SECONDS = 0.25;

    /** Holding on more than this share of its moving frames is a habit, and no hitstop. */
    private static final double HABIT_SHARE = 0.35;

    private static final int HABIT_HOLDS = 5;

    /**
     * @param from its first sample on which the actor should have moved
     * @param stillTicks how long it stood, counting any rest that led into it
     */
    private record Hold(int from, int until, double stillTicks) {}

    private final Placement placement;
    private final TickPath path;
    private final List<Hold> holds = new ArrayList<>();
    private int moving;
    private int held;
    private int movingBetweenTicks;
    private int heldBetweenTicks;

    private UnmarkedFreezes(Placement placement) {
        this.placement = placement;
        path = placement.path;
    }

    static BitSet in(Placement placement) {
        UnmarkedFreezes search = new UnmarkedFreezes(placement);
        search.findHolds();
        BitSet frozen = new BitSet();
        for (int index = 0; index < search.holds.size(); index++) {
            if (search.isFreeze(index)) {
                frozen.set(
                        search.holds.get(index).from(), search.holds.get(index).until());
            }
        }
        return frozen;
    }

    private void findHolds() {
        int samples = placement.track.samples();
        for (int sample = 1; sample < samples; sample++) {
            if (placement.track.stride(sample) == 0) {
                sample = addHold(sample) - 1;
            } else if (shouldMove(sample)) {
                moving++;
                movingBetweenTicks += path.arrivesOn(sample) ? 0 : 1;
            }
        }
    }

    /** Looks at the still samples from this one on, and returns where they end. */
    private int addHold(int start) {
        int from = -1;
        boolean behind = false;
        int sample = start;
        for (; sample < placement.track.samples() && isStill(sample); sample++) {
            if (shouldMove(sample)) {
                int betweenTicks = path.arrivesOn(sample) ? 0 : 1;
                moving++;
                held++;
                movingBetweenTicks += betweenTicks;
                heldBetweenTicks += betweenTicks;
                from = from < 0 ? sample : from;
                behind = behind || isBehind(sample);
            }
        }
        if (from >= 0 && behind) {
            holds.add(new Hold(from, sample, ticksBetween(start - 1, sample - 1)));
        }
        return sample;
    }

    /** A teleport is shown at once even in a freeze. */
    private boolean isStill(int sample) {
        int point = path.pointOf(sample);
        return placement.track.stride(sample) == 0
                || (path.arrivesOn(sample) && isAtNewest(sample) && (path.isTeleport(point) || path.isOdd(point)));
    }

    private boolean isAtNewest(int sample) {
        return placement.track.drawn().get(sample).samePlace(path.point(path.pointOf(sample)));
    }

    private boolean shouldMove(int sample) {
        int segment = Math.min(placement.expectedSegment(sample), path.pointOf(sample));
        return path.stepPerTick(segment) > 0
                && path.stepPerTick(segment) * placement.frameTicks(sample) > placement.grain.unit()
                && !placement.clock.inPause(placement.frameOf(sample))
                && !placement.track.frozen().get(sample);
    }

    private boolean isBehind(int sample) {
        int segment = placement.expectedSegment(sample);
        Vec drawn = placement.track.drawn().get(sample);
        double way = 0.75 * path.stepPerTick(segment) * placement.frameTicks(sample);
        // Behind a buffer, a jump that is cut shows early and then waits for its time.
        boolean afterCut = segment < path.size() && drawn.samePlace(path.point(segment));
        return !isAtNewest(sample)
                && !afterCut
                && drawn.distanceTo(path.positionAt(placement.expectedTick(sample), segment))
                        > Math.max(way, placement.grain.tolerance());
    }

    private boolean isFreeze(int index) {
        Hold hold = holds.get(index);
        int last = hold.until() - 1;
        double rate = placement.clock.rate();
        boolean ends = hold.until() < placement.track.samples();
        if ((ends && (hold.stillTicks() < SHORTEST_SECONDS * rate || waitsForALateTick(last)))
                || ticksBetween(hold.from(), last) > LONGEST_SECONDS * rate
                || (holds.size() >= HABIT_HOLDS && held > HABIT_SHARE * moving)) {
            return false;
        }
        if (path.tick(path.pointOf(last)) - path.tick(path.pointOf(hold.from() - 1)) >= 2) {
            return true;
        }
        return (holds.size() < HABIT_HOLDS || heldBetweenTicks <= HABIT_SHARE * movingBetweenTicks)
                && isFarFromNext(index - 1)
                && isFarFromNext(index);
    }

    /** It has run out of ticks, and more than one comes at once. */
    private boolean waitsForALateTick(int last) {
        return placement.isOverdue(last)
                && placement.expectedSegment(last) > path.pointOf(last)
                && path.arrivesOn(last + 1)
                && !placement.clock.startsSpan(placement.frameOf(last + 1))
                && path.skipsTicks(path.pointOf(last + 1));
    }

    private double ticksBetween(int from, int to) {
        return placement.clock.ticksBetween(placement.frameOf(from), placement.frameOf(to));
    }

    private boolean isFarFromNext(int index) {
        if (index < 0 || index + 1 >= holds.size()) {
            return true;
        }
        double ticks =
                ticksBetween(holds.get(index).until(), holds.get(index + 1).from());
        return ticks > Math.max(2, ALONE_SECONDS * placement.clock.rate());
    }
}
