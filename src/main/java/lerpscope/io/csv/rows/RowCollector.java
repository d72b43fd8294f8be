package lerpscope.io.csv.rows;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.regex.Pattern;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ColumnMapping;
import lerpscope.io.csv.columns.PositionColumns;
import lerpscope.io.table.FormulaEscaping;
import lerpscope.io.table.NumberReader;
import lerpscope.io.table.Row;
import lerpscope.io.table.Table;
import lerpscope.recording.ActorKind;
import lerpscope.recording.EngineLabel;
import lerpscope.recording.Recording;
import org.jspecify.annotations.Nullable;

/** Reads a file's rows and groups them by actor. */
public final class RowCollector implements Table.RowReader {
    /** The one actor of a file that names none. */
    private static final String UNNAMED = "actor";

    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

    /** The least that a row takes: a drawn position, a frame and a tick. */
    private static final int BYTES_PER_ROW = 28;

    private static final int ROWS_BETWEEN_CHECKS = 1 << 16;

    /** An actor may leave at any time, so it gets room for at most this many times the rows that it has. */
    private static final int MOST_GROWTH = 4;

    public final FrameCells frames;
    public final PositionCells render;
    public final PositionCells sim;
    public final DescriptionCells described;
    public long undrawnRows;
    public EngineLabel engine = EngineLabel.NONE;

    /** What the game draws and its recorder could not see, in the order told. */
    public final Set<String> notRecorded = new LinkedHashSet<>();

    private final Map<String, ActorRows> actors = new LinkedHashMap<>();
    private final DoubleSupplier fractionRead;
    private final ActorCells cells;
    private final int nameCell;
    private final int kindCell;
    private final int engineCell;
    private final int notRecordedCell;
    private @Nullable ActorRows previous;
    private long rows;

    public RowCollector(ColumnMapping mapping, Table table, OptionalDouble fps) {
        NumberReader numbers = table.numbers();
        fractionRead = table::fractionRead;
        frames = new FrameCells(mapping, numbers, fps);
        render = new PositionCells(PositionColumns.RENDER, mapping, numbers);
        sim = new PositionCells(PositionColumns.SIM, mapping, numbers);
        cells = new ActorCells(mapping, numbers);
        described = new DescriptionCells(mapping);
        nameCell = mapping.cell(Column.ACTOR);
        kindCell = mapping.cell(Column.KIND);
        engineCell = mapping.cell(Column.ENGINE);
        notRecordedCell = mapping.cell(Column.NOT_RECORDED);
    }

    @Override
    public void read(Row row) {
        if (engine.isEmpty()) {
            engine = engineIn(row, engineCell);
        }
        if (!row.isEmpty(notRecordedCell) && notRecorded.size() < Limits.ACTORS) {
            notRecorded.add(textIn(row, notRecordedCell));
        }
        boolean describes = described.read(row);
        if (!render.read(row)) {
            undrawnRows += describes ? 0 : 1;
            return;
        }
        boolean simulated = sim.read(row);
        cells.read(row);
        ActorRows actor = actorOf(row);
        if (actor.isFull()) {
            actor.reserve(roomFor(actor));
        }
        actor.add(frames.entryOf(row, actor), cells, render, simulated ? sim : null);
        Limits.check(++rows, Limits.ROWS, "rows");
        if (rows % ROWS_BETWEEN_CHECKS == 0) {
            Limits.checkMemory(rows * BYTES_PER_ROW);
        }
    }

    /** An actor that was on every frame so far will likely stay to the end, and room for that spares copying its rows. */
    private int roomFor(ActorRows actor) {
        int size = actor.size();
        double fraction = fractionRead.getAsDouble();
        if (fraction == 0 || size < frames.frameIndex.size - 1) {
            return ActorRows.grown(size);
        }
        return (int) (Math.min(MOST_GROWTH, 1 / fraction) * size) + size / 16 + 8;
    }

    public static EngineLabel engineIn(Row row, int cell) {
        return row.isEmpty(cell) ? EngineLabel.NONE : EngineLabel.of(FormulaEscaping.unguard(row.text(cell)));
    }

    /** Lets go of the actors, so that the memory of each is free as soon as its tracks are made. */
    public Deque<ActorRows> takeActors() {
        Deque<ActorRows> taken = new ArrayDeque<>(actors.values());
        taken.forEach(actor -> actor.follower = null);
        taken.removeIf(actor -> actor.size() == 0);
        actors.clear();
        previous = null;
        return taken;
    }

    private ActorRows actorOf(Row row) {
        ActorRows actor = previous == null ? null : previous.follower;
        if (actor == null || !row.holds(nameCell, actor.cell)) {
            actor = actors.computeIfAbsent(nameIn(row), name -> newActor(name, row));
            Limits.check(actors.size(), Limits.ACTORS, "actors");
            if (previous != null) {
                previous.follower = actor;
            }
        }
        previous = actor;
        return actor;
    }

    /** Control characters become spaces, so that a name cannot break a line or command a terminal. */
    static String textIn(Row row, int cell) {
        return CONTROL.matcher(FormulaEscaping.unguard(row.text(cell)))
                .replaceAll(" ")
                .strip();
    }

    private String nameIn(Row row) {
        String name = textIn(row, nameCell);
        if (name.isEmpty() && nameCell >= 0) {
            throw new UserError("the row names no actor.");
        }
        return name.isEmpty() ? UNNAMED : name;
    }

    private ActorRows newActor(String name, Row row) {
        ActorKind kind = switch ((row.isEmpty(kindCell) ? name : row.text(kindCell)).toLowerCase(Locale.ROOT)) {
            case "player" -> ActorKind.PLAYER;
            case "projectile" -> ActorKind.PROJECTILE;
            default -> ActorKind.MONSTER;
        };
        return new ActorRows(row.text(nameCell), name, kind, row.text(kindCell).equalsIgnoreCase(Recording.CAMERA));
    }
}
