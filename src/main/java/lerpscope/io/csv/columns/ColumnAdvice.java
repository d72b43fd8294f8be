package lerpscope.io.csv.columns;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import lerpscope.io.table.Table;

/** Tells how a file's columns were taken, and which further ones would allow more. */
public final class ColumnAdvice {
    private ColumnAdvice() {}

    public static List<String> on(ColumnMapping mapping, ImportOptions options) {
        List<String> advice = new ArrayList<>();
        String guesses = mapping.cells().keySet().stream()
                .filter(column -> !options.columns().containsKey(column))
                .filter(column ->
                        !ColumnGuesser.plain(mapping.header(column)).equals(ColumnGuesser.plain(column.header())))
                .map(column -> Table.quoted(mapping.header(column)) + " as " + column.header())
                .collect(Collectors.joining(", "));
        if (!guesses.isEmpty()) {
            advice.add("Read " + guesses + ".");
        }
        if (!mapping.has(Column.RENDER)
                && PositionColumns.RENDER.axes.stream().filter(mapping::has).count() == 1) {
            advice.add("The file has one axis of the drawn position, so motion along the others is not seen.");
        }
        if (mapping.clock().isPresent() && options.fps().isPresent()) {
            advice.add("The file has its own times, so the given frame rate was not used.");
        }
        if (!mapping.has(PositionColumns.SIM)) {
            advice.add("With " + (mapping.has(Column.TICK) ? "" : "tick, ")
                    + "sim_x and sim_y, what was drawn could be held against the simulation, and replayed.");
        }
        if (mapping.has(RotationColumns.SIM) && !mapping.has(PositionColumns.SIM)) {
            advice.add("The simulated rotation was not used: it needs the simulated position beside it.");
        }
        return advice;
    }
}
