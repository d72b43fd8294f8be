package lerpscope.io.csv.rows;

import java.util.Arrays;
import java.util.BitSet;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/** All the rows of one name, in the order of the file. Ticks and simulated positions are kept only where they change. */
public final class ActorRows {
    /** The name as the file spells it. */
    final char[] cell;

    public final String name;
    public final ActorKind kind;
    /** Whether these are the rows of a camera beside the main one. */
    public final boolean isCamera;

    public final Points drawn = new Points(0);
    public final BitSet frozen = new BitSet();
    public final RotationRows drawnRotations = new RotationRows();
    public final RotationRows simulatedRotations = new RotationRows();
    public final ScreenRows screen = new ScreenRows();

    /** For each row its entry in the frame index, and once those are put in order, its frame. */
    public int[] frames = new int[0];

    public float[] alpha = new float[0];
    public float[] rawAlpha = new float[0];

    /** One for each change; NaN before the first simulated position. */
    public final Points simulated = new Points(0);

    public int firstSimulatedChange;
    public int[] rowOfChange = new int[0];
    public long[] ticks = new long[0];
    public byte[] events = new byte[0];

    /**
     * The actor whose row followed this one last time. Games list actors in the same order on each frame, so this saves
     * a look-up.
     */
    @Nullable
    ActorRows follower;

    private Vec lastSimulated = new Vec(Double.NaN, Double.NaN);

    long lastNumber;
    long lastNanos;

    ActorRows(String cell, String name, ActorKind kind, boolean isCamera) {
        this.cell = cell.toCharArray();
        this.name = name;
        this.kind = kind;
        this.isCamera = isCamera;
    }

    public int size() {
        return drawn.size();
    }

    public int changes() {
        return simulated.size();
    }

    /** One past the last row that a change holds for. */
    public int endOfChange(int change) {
        return change + 1 < changes() ? rowOfChange[change + 1] : size();
    }

    boolean isFull() {
        return size() == frames.length;
    }

    void reserve(int rows) {
        frames = Arrays.copyOf(frames, rows);
        drawn.reserve(rows);
        drawnRotations.reserve(rows);
        simulatedRotations.reserve(rows);
    }

    /** There must be room for it. */
    void add(int entry, ActorCells cells, PositionCells render, @Nullable PositionCells sim) {
        int row = size();
        frames[row] = entry;
        alpha = with(alpha, row, cells.alpha);
        rawAlpha = with(rawAlpha, row, cells.rawAlpha);
        if (cells.frozen) {
            frozen.set(row);
        }
        drawnRotations.add(row, cells.drawnRotation);
        simulatedRotations.add(row, cells.simulatedRotation);
        screen.add(row, cells);
        render.noteDigits(drawn);
        drawn.add(render.x, render.y, render.z);
        addChange(row, cells, sim);
    }

    /** An empty tick or simulated position stays as it was, since some games write them only on a new tick. */
    private void addChange(int row, ActorCells cells, @Nullable PositionCells sim) {
        int change = changes();

        long tick = cells.tick == ActorCells.NO_TICK && change > 0 ? ticks[change - 1] : cells.tick;
        boolean moved =
                sim != null && (sim.x != lastSimulated.x() || sim.y != lastSimulated.y() || sim.z != lastSimulated.z());
        if (change > 0 && !moved && tick == ticks[change - 1] && cells.events == 0) {
            return;
        }
        if (change == ticks.length) {
            rowOfChange = Arrays.copyOf(rowOfChange, grown(change));
            ticks = Arrays.copyOf(ticks, grown(change));
            events = Arrays.copyOf(events, grown(change));
        }
        rowOfChange[change] = row;
        ticks[change] = tick;
        events[change] = (byte) cells.events;
        if (sim != null) {
            sim.noteDigits(simulated);
            lastSimulated = new Vec(sim.x, sim.y, sim.z);
        } else if (Double.isNaN(lastSimulated.x())) {
            firstSimulatedChange = change + 1;
        }
        simulated.add(lastSimulated);
    }

    /** A column takes no room until it has a value. */
    private float[] with(float[] column, int row, float value) {
        if (column.length == 0 && Float.isNaN(value)) {
            return column;
        }
        float[] room = column;
        if (row >= column.length) {
            room = Arrays.copyOf(column, frames.length);
            Arrays.fill(room, column.length, row, Float.NaN);
        }
        room[row] = value;
        return room;
    }

    static int grown(int size) {
        return size + size / 2 + 8;
    }
}
