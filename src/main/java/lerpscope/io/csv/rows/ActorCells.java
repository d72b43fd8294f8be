package lerpscope.io.csv.rows;

import java.util.Locale;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ColumnMapping;
import lerpscope.io.csv.columns.RotationColumns;
import lerpscope.io.table.NumberReader;
import lerpscope.io.table.ParsedNumber;
import lerpscope.io.table.Row;
import lerpscope.recording.Events;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/** Reads what a row says of its actor, apart from its name and its place in the world. */
public final class ActorCells {
    public static final long NO_TICK = Long.MIN_VALUE;

    private static final char[] ZERO = {'0'};
    private static final char[] ONE = {'1'};

    long tick;
    float alpha;
    float rawAlpha;
    int events;
    boolean frozen;
    boolean hidden;

    @Nullable
    Vec pixel;

    final RotationCells drawnRotation;
    final RotationCells simulatedRotation;

    private final NumberReader numbers;
    private final ParsedNumber parsed = new ParsedNumber();
    private final int tickCell;
    private final int alphaCell;
    private final int rawAlphaCell;
    private final int eventCell;
    private final int frozenCell;
    private final int visibleCell;
    private final int screenXCell;
    private final int screenYCell;

    ActorCells(ColumnMapping mapping, NumberReader numbers) {
        this.numbers = numbers;
        tickCell = mapping.cell(Column.TICK);
        alphaCell = mapping.cell(Column.ALPHA);
        rawAlphaCell = mapping.cell(Column.ALPHA_RAW);
        eventCell = mapping.cell(Column.EVENT);
        frozenCell = mapping.cell(Column.FROZEN);
        visibleCell = mapping.cell(Column.VISIBLE);
        screenXCell = mapping.cell(Column.SCREEN_X);
        screenYCell = mapping.cell(Column.SCREEN_Y);
        drawnRotation = new RotationCells(RotationColumns.RENDER, mapping, numbers);
        simulatedRotation = new RotationCells(RotationColumns.SIM, mapping, numbers);
    }

    void read(Row row) {
        tick = row.isEmpty(tickCell) ? NO_TICK : numbers.readWhole(row, tickCell, parsed);
        alpha = fraction(row, alphaCell);
        rawAlpha = fraction(row, rawAlphaCell);
        events = row.isEmpty(eventCell) ? 0 : eventsOf(row.text(eventCell).toLowerCase(Locale.ROOT));
        frozen = !row.isEmpty(frozenCell) && !row.holds(frozenCell, ZERO) && isYes(row, frozenCell);
        hidden = !row.isEmpty(visibleCell) && !row.holds(visibleCell, ONE) && !isYes(row, visibleCell);
        pixel = row.isEmpty(screenXCell) && row.isEmpty(screenYCell)
                ? null
                : new Vec(pixels(row, screenXCell), pixels(row, screenYCell));
        drawnRotation.read(row);
        simulatedRotation.read(row);
    }

    private double pixels(Row row, int cell) {
        double value = cell < 0 ? 0 : numbers.read(row, cell, parsed).value();
        if (Math.abs(value) > PositionCells.FARTHEST) {
            throw numbers.error(row, cell, "which is too large for a position.");
        }
        return value;
    }

    private float fraction(Row row, int cell) {
        if (numbers.isMissing(row, cell)) {
            return Float.NaN;
        }
        return (float) Math.max(
                -Float.MAX_VALUE,
                Math.min(Float.MAX_VALUE, numbers.read(row, cell, parsed).value()));
    }

    /** Games log events of their own too, which are ignored. */
    private static int eventsOf(String word) {
        return switch (word) {
            case "hit" -> Events.HIT;
            case "teleport" -> Events.TELEPORT;
            case "spawn" -> Events.SPAWN;
            case "dash" -> Events.DASH;
            default -> 0;
        };
    }

    private boolean isYes(Row row, int cell) {
        return switch (row.text(cell).toLowerCase(Locale.ROOT)) {
            case "1", "true", "yes" -> true;
            case "false", "no" -> false;
            default -> numbers.read(row, cell, parsed).value() != 0;
        };
    }
}
