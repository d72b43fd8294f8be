package lerpscope.io.csv.tracks;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.io.csv.rows.ActorCells;
import lerpscope.io.csv.rows.ActorRows;

/** The ticks of a file's own column. A counter that starts again, at a level load or by wrapping, is carried on. */
final class LoggedTicks implements TickNumbers {
    private static final long LARGEST = 1 << 30;

    /** A smaller drop is no restart: a packet came late, or the actor with the newest tick despawned. */
    private static final int SMALLEST_RESTART = 4;

    private final FrameSequence frames;
    private final long[] written;
    private final long[] shift;
    private final int[] newest;
    private final BitSet restarts = new BitSet();

    private LoggedTicks(FrameSequence frames, long[] written, List<String> notices) {
        this.frames = frames;
        this.written = written;
        shift = new long[written.length];
        newest = new int[written.length];
        if (written[0] < 0 || Arrays.stream(written).max().orElseThrow() > LARGEST) {
            shift[0] = -written[0];
            notices.add("Ticks are counted from the file's first, " + written[0] + ".");
        }
        newest[0] = of(written[0], 0);
        for (int frame = 1; frame < written.length; frame++) {
            long fall = written[frame - 1] - written[frame];
            boolean loads = frames.epochs[frame] != frames.epochs[frame - 1];
            restarts.set(frame, loads ? fall > 0 : fall >= SMALLEST_RESTART && fall > written[frame]);
            shift[frame] = restarts.get(frame) ? carriedOn(frame) - written[frame] : shift[frame - 1];
            newest[frame] = Math.max(newest[frame - 1], of(written[frame], frame));
        }
        if (!restarts.isEmpty()) {
            notices.add("The tick counter starts again on frame " + frames.numbers[restarts.nextSetBit(0)]
                    + ". Each restart is taken for a level load, and actors are measured afresh after it.");
        }
    }

    /** Empty where no row has a tick. */
    static Optional<TickNumbers> of(FrameSequence frames, Collection<ActorRows> actors, List<String> notices) {
        long[] greatest = new long[frames.size()];
        Arrays.fill(greatest, ActorCells.NO_TICK);
        for (ActorRows actor : actors) {
            Indexes.each(0, actor.changes(), change -> {
                for (int row = actor.rowOfChange[change]; row < actor.endOfChange(change); row++) {
                    greatest[actor.frames[row]] = Math.max(greatest[actor.frames[row]], actor.ticks[change]);
                }
            });
        }
        long held = Arrays.stream(greatest)
                .filter(tick -> tick != ActorCells.NO_TICK)
                .findFirst()
                .orElse(ActorCells.NO_TICK);
        for (int frame = 0; frame < greatest.length; frame++) {
            held = greatest[frame] == ActorCells.NO_TICK ? held : greatest[frame];
            greatest[frame] = held;
        }
        return held == ActorCells.NO_TICK ? Optional.empty() : Optional.of(new LoggedTicks(frames, greatest, notices));
    }

    @Override
    public int[] newest() {
        return newest;
    }

    @Override
    public int of(long tick, int frame) {
        if (Math.abs((double) tick + shift[frame]) > LARGEST) {
            throw frames.error(frame, "tick " + tick + " is too far from the file's other ticks.");
        }
        return (int) (tick + shift[frame]);
    }

    @Override
    public boolean restartsOn(int frame) {
        return restarts.get(frame);
    }

    /** The number for a restart's tick that puts the next tick to arrive in step with those before. */
    private long carriedOn(int restart) {
        int last = restart - 1;
        while (last > 0 && newest[last - 1] == newest[last]) {
            last--;
        }
        int next = restart;
        while (next + 1 < written.length && written[next] == written[restart]) {
            next++;
        }
        double ticksPerNano = last == 0 ? 0 : (newest[last] - newest[0]) / (1.0 + frames.nanos[last] - frames.nanos[0]);
        long between = Math.round(Math.min(LARGEST, (frames.nanos[next] - frames.nanos[last]) * ticksPerNano));
        return newest[last] + Math.max(0, between - Math.max(0, written[next] - written[restart]));
    }
}
