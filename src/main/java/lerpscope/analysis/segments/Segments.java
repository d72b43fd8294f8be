package lerpscope.analysis.segments;

import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** The intervals of one track, counted in samples. */
public final class Segments {
    private static final Set<Interval.Kind> OFF_TICK_PATH = EnumSet.of(
            Interval.Kind.MOVED_BETWEEN_TICKS, Interval.Kind.GLIDE, Interval.Kind.ANIMATION, Interval.Kind.HIT_SHAKE);

    private final List<Interval> intervals;
    private final EnumMap<Interval.Kind, BitSet> samplesIn = new EnumMap<>(Interval.Kind.class);

    private final BitSet unsteady = new BitSet();
    private final BitSet offTickPath = new BitSet();
    private final BitSet repeatedStops;

    Segments(List<Interval> intervals, BitSet repeatedStops) {
        this.intervals = List.copyOf(intervals);
        this.repeatedStops = repeatedStops;

        for (Interval interval : intervals) {
            samplesIn.computeIfAbsent(interval.kind(), kind -> new BitSet()).set(interval.from(), interval.until());
            if (OFF_TICK_PATH.contains(interval.kind())) {
                offTickPath.set(interval.from(), interval.until());
            }
            // A correct blend covers a stall in one long stride, so it needs no allowance.
            if (interval.kind() != Interval.Kind.STALL) {
                unsteady.set(interval.from(), interval.until());
            }
        }
    }

    public List<Interval> intervals() {
        return intervals;
    }

    public List<Interval> intervals(Interval.Kind kind) {
        return intervals.stream()
                .filter(interval -> interval.kind() == kind)
                .sorted(Comparator.comparingInt(Interval::from))
                .toList();
    }

    public boolean isIn(Interval.Kind kind, int sample) {
        BitSet samples = samplesIn.get(kind);
        return samples != null && samples.get(sample);
    }

    public boolean isFrozen(int sample) {
        return isIn(Interval.Kind.FREEZE, sample);
    }

    /** In a pause or a freeze. */
    public boolean isStopped(int sample) {
        return isFrozen(sample) || isIn(Interval.Kind.PAUSE, sample);
    }

    /** Whether the actor is moved by something other than its ticks, so that only its strides can be judged. */
    public boolean leavesTickPath(int sample) {
        return offTickPath.get(sample);
    }

    /** Whether the game ran as usual, so that a correct blend is known. */
    public boolean isSteady(int sample) {
        return !unsteady.get(sample);
    }

    /** Whether a sample lies in a run of unmarked stops that are too many to be taken for pauses or hitstops. */
    public boolean isAmongRepeatedStops(int sample) {
        return repeatedStops.get(sample);
    }
}
