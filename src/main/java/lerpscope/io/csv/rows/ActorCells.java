package lerpscope.io.csv.rows;

import java.util.Locale;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ColumnMapping;
import lerpscope.io.table.NumberReader;
import lerpscope.io.table.ParsedNumber;
import lerpscope.io.table.Row;
import lerpscope.recording.Events;

/** Reads what a row says of its actor, apart from name and positions. */
public final class ActorCells {
    public static final long NO_TICK = Long.MIN_VALUE;

    private static final char[] ZERO = {'0'};

    long tick;
    float alpha;
    float rawAlpha;
    int events;
    boolean frozen;

    private final NumberReader numbers;
    private final ParsedNumber parsed = new ParsedNumber();
    private final int tickCell;
    private final int alphaCell;
    private final int rawAlphaCell;
    private final int eventCell;
    private final int frozenCell;

    ActorCells(ColumnMapping mapping, NumberReader numbers) {
        this.numbers = numbers;
        tickCell = mapping.cell(Column.TICK);
        alphaCell = mapping.cell(Column.ALPHA);
        rawAlphaCell = mapping.cell(Column.ALPHA_RAW);
        eventCell = mapping.cell(Column.EVENT);
        frozenCell = mapping.cell(Column.FROZEN);
    }

    void read(Row row) {
        tick = row.isEmpty(tickCell) ? NO_TICK : numbers.readWhole(row, tickCell, parsed);
        alpha = fraction(row, alphaCell);
        rawAlpha = fraction(row, rawAlphaCell);
        events = row.isEmpty(eventCell) ? 0 : eventsOf(row.text(eventCell).toLowerCase(Locale.ROOT));
        frozen = !row.isEmpty(frozenCell) && !row.holds(frozenCell, ZERO) && isYes(row);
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

    private boolean isYes(Row row) {
        return switch (row.text(frozenCell).toLowerCase(Locale.ROOT)) {
            case "1", "true", "yes" -> true;
            case "false", "no" -> false;
            default -> numbers.read(row, frozenCell, parsed).value() != 0;
        };
    }
}
