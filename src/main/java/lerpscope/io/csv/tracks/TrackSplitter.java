package lerpscope.io.csv.tracks;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.guard.Limits;
import lerpscope.io.csv.rows.ActorCells;
import lerpscope.io.csv.rows.ActorRows;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.Points;
import lerpscope.recording.TickLog;
import lerpscope.recording.Track;
import org.jspecify.annotations.Nullable;

/** Cuts one name's rows into tracks, each an unbroken run of frames with rising ticks. */
final class TrackSplitter {
    /** An actor that is cut up more often than this is not logged the way a track needs. */
    private static final int FEW_CUTS = 8;

    private static final int SHORTEST_USEFUL_RUN = 4;
    private static final double MOST_UNSTEADY_FRACTION = 0.1;

    /** A teleport may take a frame or two. Moves on this many frames in a row without a tick are motion. */
    private static final int FEWEST_MOVES_IN_A_RUN = 3;

    private final ActorRows rows;
    private final FrameSequence frames;
    private final @Nullable TickNumbers numbers;

    /** The first row of each track. */
    private final BitSet starts = new BitSet();

    /** Rows on which the tick falls, or the simulated position jumps once without one. */
    private final BitSet unsteady = new BitSet();

    /** Rows without a tick on which the game is moving the actor all the same. */
    private final BitSet movedBetweenTicks = new BitSet();

    private int change;

    TrackSplitter(ActorRows rows, FrameSequence frames, @Nullable TickNumbers numbers) {
        this.rows = rows;
        this.frames = frames;
        this.numbers = numbers;
        starts.set(0);
        for (int row : Indexes.where(1, rows.size(), this::breaksOff)) {
            starts.set(row);
        }
        if (numbers != null) {
            findChangesWithoutATick();
        }
    }

    private boolean breaksOff(int row) {
        return rows.frames[row] != rows.frames[row - 1] + 1
                || (numbers != null && numbers.restartsOn(rows.frames[row]));
    }

    private void findChangesWithoutATick() {
        BitSet moves = new BitSet();
        BitSet standstills = new BitSet();
        standstills.set(0, rows.size() + 1);
        Indexes.each(1, rows.changes(), next -> {
            int row = rows.rowOfChange[next];
            if (isSimulated(next) && !isSimulated(next - 1)) {
                starts.set(row);
            } else if (isSimulated(next) && !starts.get(row)) {
                int gain = tick(next, row) - tick(next - 1, row - 1);
                unsteady.set(row, gain < 0);
                moves.set(row, gain == 0 && rows.simulated.stepTo(next) > 0);
                standstills.set(row, gain <= 0 && !moves.get(row));
            }
        });
        boolean often = isOften(moves);
        // Frames that bring a tick do not end a run: at most frame rates there is one in every two or three.
        for (int from = moves.nextSetBit(0); from >= 0; ) {
            int until = standstills.nextSetBit(from);
            BitSet run = moves.get(from, until);
            BitSet kind = often || run.cardinality() >= FEWEST_MOVES_IN_A_RUN ? movedBetweenTicks : unsteady;
            int first = from;
            run.stream().forEach(row -> kind.set(first + row));
            from = moves.nextSetBit(until);
        }
    }

    private boolean isOften(BitSet onRows) {
        return onRows.cardinality() > Math.max(FEW_CUTS, MOST_UNSTEADY_FRACTION * rows.changes());
    }

    /** Whether it is logged on so few frames in a row that it has no strides to measure. */
    boolean isSparse() {
        return starts.cardinality() > FEW_CUTS && rows.size() < starts.cardinality() * SHORTEST_USEFUL_RUN;
    }

    boolean isUnsteady() {
        return !unsteady.isEmpty();
    }

    boolean isTooUnsteady() {
        return isOften(unsteady);
    }

    List<Track> all() {
        boolean ticking = numbers != null && !isTooUnsteady();
        if (ticking) {
            starts.or(unsteady);
        }
        Limits.check(starts.cardinality(), Limits.ACTORS, "actors, counting each return of a name");
        starts.set(rows.size());
        List<Track> tracks = new ArrayList<>();
        for (int from = 0; from < rows.size(); from = starts.nextSetBit(from + 1)) {
            int until = starts.nextSetBit(from + 1);
            tracks.add(new Track(
                    actor(from, until, ticking),
                    until - from == rows.size() ? rows.drawn.trimmed() : rows.drawn.slice(from, until),
                    part(rows.alpha, from, until),
                    part(rows.rawAlpha, from, until),
                    rows.frozen.get(from, until),
                    rows.drawnRotations.slice(from, until),
                    rows.screen.slice(from, until)));
        }
        return tracks;
    }

    private Actor actor(int from, int until, boolean ticking) {
        int[] newestEntry = new int[until - from];
        int[] ticks = new int[newestEntry.length];
        byte[] events = new byte[newestEntry.length];
        Points positions = new Points(0);
        int[] firstRows = new int[rows.simulatedRotations.isEmpty() ? 0 : newestEntry.length];
        Points everyFrame = ticking && !movedBetweenTicks.get(from, until).isEmpty() ? new Points(until - from) : null;
        int waiting = 0;
        for (int row = from; ticking && row < until; row++) {
            change += row == rows.endOfChange(change) ? 1 : 0;
            if (!isSimulated(change)) {
                continue;
            }
            int frame = rows.frames[row];
            waiting |= row == rows.rowOfChange[change] ? rows.events[change] : 0;
            waiting |= row > from && frames.epochs[frame] != frames.epochs[frame - 1] ? Events.LOAD : 0;
            int tick = tick(change, row);
            // An event between two ticks belongs to the next, which is the first to show what it did.
            if (row == from || tick != ticks[positions.size() - 1]) {
                ticks[positions.size()] = tick;
                events[positions.size()] = (byte) waiting;
                if (firstRows.length > 0) {
                    firstRows[positions.size()] = row;
                }
                positions.add(rows.simulated.get(change));
                waiting = 0;
            }
            newestEntry[row - from] = positions.size() - 1;
            if (everyFrame != null) {
                everyFrame.add(rows.simulated.get(change));
            }
        }
        int size = positions.size();
        TickLog log = new TickLog(
                rows.name,
                rows.kind,
                Arrays.copyOf(ticks, size),
                positions.trimmed(),
                Arrays.copyOf(events, size),
                rows.simulatedRotations.on(Arrays.copyOf(firstRows, Math.min(size, firstRows.length))));
        boolean turnsBetweenTicks = size > 0 && turnsBetweenTicks(from, newestEntry);
        return new Actor(
                log,
                rows.frames[from],
                newestEntry,
                everyFrame,
                turnsBetweenTicks ? rows.simulatedRotations.slice(from, until) : null);
    }

    private boolean turnsBetweenTicks(int from, int[] newestEntry) {
        return Indexes.any(
                1,
                newestEntry.length,
                sample -> newestEntry[sample] == newestEntry[sample - 1]
                        && rows.simulatedRotations.changesOn(from + sample));
    }

    private boolean isSimulated(int index) {
        return index >= rows.firstSimulatedChange;
    }

    private int tick(int index, int row) {
        TickNumbers known = requireNonNull(numbers);
        int frame = rows.frames[row];
        return rows.ticks[index] == ActorCells.NO_TICK ? known.newest()[frame] : known.of(rows.ticks[index], frame);
    }

    private static float[] part(float[] column, int from, int until) {
        return column.length == 0 ? column : Arrays.copyOfRange(column, from, until);
    }
}
