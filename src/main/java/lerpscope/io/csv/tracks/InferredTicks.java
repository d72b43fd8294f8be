package lerpscope.io.csv.tracks;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.io.csv.rows.ActorRows;

/**
 * Numbers the ticks of a file without a tick column, from the frames on which simulated positions change. That is safe
 * only where frames are shorter than ticks and those changes come at even intervals.
 */
final class InferredTicks {
    private static final int FEWEST_ARRIVALS = 8;
    private static final double FEWEST_FRAMES_A_TICK = 1.1;
    private static final double MOST_OFF_BEAT = 0.02;

    /** How far each tick may be off, as a fraction of the tick length. */
    private static final double SLACK = 0.01;

    private InferredTicks() {}

    static Optional<TickNumbers> of(FrameSequence frames, Collection<ActorRows> actors) {
        int[] arrivals = arrivals(actors);
        if (arrivals.length < FEWEST_ARRIVALS) {
            return Optional.empty();
        }
        double[] times = Arrays.stream(frames.nanos)
                .mapToDouble(nanos -> nanos - frames.nanos[0])
                .toArray();
        double frameLength = times[times.length - 1] / (times.length - 1);
        double[] gaps = IntStream.range(1, arrivals.length)
                .mapToDouble(index -> times[arrivals[index]] - times[arrivals[index - 1]])
                .sorted()
                .toArray();
        // Longer gaps are ticks on which nothing moved.
        double longest = gaps[gaps.length / 2] * 1.5 + frameLength * 0.75;
        double beat =
                Arrays.stream(gaps).filter(gap -> gap <= longest).average().orElseThrow();
        return beat > FEWEST_FRAMES_A_TICK * frameLength ? count(times, arrivals, beat) : Optional.empty();
    }

    /** Follows the window of time in which the last tick can have been due; each arrival narrows it. */
    private static Optional<TickNumbers> count(double[] times, int[] arrivals, double beat) {
        int[] newest = new int[times.length];
        double earliest = times[arrivals[0] - 1];
        double latest = times[arrivals[0]];
        int first = (int) Math.max(1, Math.round((earliest + latest) / 2 / beat));
        fill(newest, times, 0, arrivals[0], 0, first - 1, (earliest + latest) / 2 - first * beat, beat);
        int tick = first;
        int offBeat = 0;
        for (int index = 1; index < arrivals.length; index++) {
            double opens = times[arrivals[index] - 1];
            double closes = times[arrivals[index]];
            double due = (earliest + latest) / 2;
            // The newest tick on a frame was due within the frame, and less than a tick before its end.
            opens = Math.max(opens, closes - beat);
            int passed = (int) Math.max(1, Math.round(((opens + closes) / 2 - due) / beat));
            earliest = Math.max(opens, earliest + passed * beat * (1 - SLACK));
            latest = Math.min(closes, latest + passed * beat * (1 + SLACK));
            if (earliest > latest) {
                offBeat++;
                earliest = opens;
                latest = closes;
            }
            double ownBeat = ((earliest + latest) / 2 - due) / passed;
            fill(newest, times, arrivals[index - 1], arrivals[index], tick, tick + passed - 1, due, ownBeat);
            tick += passed;
        }
        fill(
                newest,
                times,
                arrivals[arrivals.length - 1],
                times.length,
                tick,
                Integer.MAX_VALUE,
                (earliest + latest) / 2,
                beat);
        return offBeat <= MOST_OFF_BEAT * arrivals.length
                ? Optional.of(new TickNumbers.Shared(newest))
                : Optional.empty();
    }

    /** The game keeps ticking at the same rate while nothing moves. */
    private static void fill(
            int[] newest, double[] times, int from, int until, int tick, int lastTick, double due, double beat) {
        for (int frame = from; frame < until; frame++) {
            newest[frame] =
                    frame == from ? tick : (int) Math.max(tick, Math.min(lastTick, tick + (times[frame] - due) / beat));
        }
    }

    private static int[] arrivals(Collection<ActorRows> actors) {
        BitSet frames = new BitSet();
        for (ActorRows actor : actors) {
            for (int change = 1; change < actor.changes(); change++) {
                int row = actor.rowOfChange[change];
                if (actor.simulated.stepTo(change) > 0 && actor.frames[row] == actor.frames[row - 1] + 1) {
                    frames.set(actor.frames[row]);
                }
            }
        }
        return frames.stream().toArray();
    }
}
