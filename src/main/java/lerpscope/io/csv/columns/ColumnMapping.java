package lerpscope.io.csv.columns;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.guard.UserError;
import lerpscope.io.table.Table;

/** Which cell of a row holds each column: the guesses, under the user's own choices. */
public record ColumnMapping(List<String> headers, Map<Column, Integer> cells, Set<Column> chosen) {
    private static final Set<String> OF_CAPTURES = Set.of("msbetweenpresents", "cpubusy", "frametime");
    private static final int HEADERS_SHOWN = 12;

    public static ColumnMapping of(List<String> headers, ImportOptions options) {
        Map<Column, Integer> chosen = new EnumMap<>(Column.class);
        options.columns().forEach((column, header) -> {
            if (!header.isEmpty()) {
                chosen.put(column, find(headers, header));
            }
        });
        Map<Column, Integer> cells = new EnumMap<>(chosen);
        ColumnGuesser.guess(headers).forEach((column, header) -> {
            boolean overruled = options.columns().containsKey(column)
                    || chosen.containsValue(headers.indexOf(header))
                    || chosen.keySet().stream().anyMatch(other -> areRivals(column, other));
            if (!overruled) {
                cells.put(column, find(headers, header));
            }
        });
        ColumnMapping mapping = new ColumnMapping(headers, cells, chosen.keySet());
        mapping.check(options);
        return mapping;
    }

    /** -1 where the file has no such column. */
    public int cell(Column column) {
        return cells.getOrDefault(column, -1);
    }

    String header(Column column) {
        return headers.get(cell(column));
    }

    public boolean has(Column column) {
        return cells.containsKey(column);
    }

    public boolean has(PositionColumns positionColumns) {
        return has(positionColumns.vector) || positionColumns.axes.stream().anyMatch(this::has);
    }

    public boolean has(RotationColumns rotationColumns) {
        return has(rotationColumns.angle)
                || has(rotationColumns.radians)
                || rotationColumns.quaternion().stream().anyMatch(this::has);
    }

    public Optional<Column> clock() {
        return Column.CLOCKS.stream().filter(this::has).findFirst();
    }

    /** A row may stop short of its last cells only where those are often empty. */
    public int cellsNeeded() {
        return cells.entrySet().stream()
                .filter(entry -> !EnumSet.range(Column.ENGINE, Column.RUN_ERROR).contains(entry.getKey()))
                .mapToInt(entry -> entry.getValue() + (entry.getKey() == Column.EVENT ? 0 : 1))
                .max()
                .orElse(0);
    }

    private void check(ImportOptions options) {
        if (!has(PositionColumns.RENDER)) {
            if (headers.stream().map(ColumnGuesser::plain).anyMatch(OF_CAPTURES::contains)) {
                throw new UserError("it is a frame-time capture, with no positions. Play a scenario at its frame times"
                        + " with --pacing.");
            }
            throw lacking("drawn position", "--column render_x=HEADER --column render_y=HEADER");
        }
        if (clock().isEmpty() && !has(Column.FRAME)) {
            throw lacking("time", "--column time=HEADER (or time_ms, or frame with --fps)");
        }
        if (clock().isEmpty() && !(options.fps().orElse(0) > 0)) {
            throw new UserError("it has frame numbers and no times. Give its frame rate with --fps, or name a column"
                            + " with --column time=HEADER.")
                    .aboutColumns();
        }
        for (int axis = 0; axis < PositionColumns.AXES.length(); axis++) {
            Column drawn = PositionColumns.RENDER.axes.get(axis);
            Column simulated = PositionColumns.SIM.axes.get(axis);
            if (has(PositionColumns.SIM) && !has(Column.SIM) && !has(Column.RENDER) && has(drawn) != has(simulated)) {
                Column missing = has(drawn) ? simulated : drawn;
                throw lacking(
                        missing.header() + " to go with " + (has(drawn) ? drawn : simulated).header(),
                        "--column " + missing.header() + "=HEADER");
            }
        }
        for (RotationColumns rotationColumns : RotationColumns.values()) {
            checkWhole(rotationColumns.quaternion());
        }
    }

    private void checkWhole(List<Column> quaternion) {
        Optional<Column> given = quaternion.stream().filter(this::has).findFirst();
        Optional<Column> missing =
                quaternion.stream().filter(part -> !has(part)).findFirst();
        if (given.isPresent() && missing.isPresent()) {
            throw lacking(
                    missing.get().header() + " to go with " + given.get().header(),
                    "--column " + missing.get().header() + "=HEADER");
        }
    }

    private UserError lacking(String what, String flags) {
        return new UserError(
                        "it has no " + what + " among " + listed(headers) + ". Say which it is with " + flags + ".")
                .aboutColumns();
    }

    /** Two ways to give the same thing, of which the user's choice wins. */
    public static boolean areRivals(Column one, Column other) {
        List<Column> gameClocks = Column.CLOCKS.subList(0, Column.CLOCKS.indexOf(Column.WALL_TIME));
        return (gameClocks.contains(one) && gameClocks.contains(other))
                || Stream.of(RotationColumns.values())
                        .anyMatch(rotationColumns -> rotationColumns.isAngle(other)
                                && one != other
                                && (rotationColumns.isAngle(one)
                                        || rotationColumns.quaternion().contains(one)))
                || Stream.of(PositionColumns.values())
                        .anyMatch(positionColumns ->
                                (one == positionColumns.vector && positionColumns.axes.contains(other))
                                        || (other == positionColumns.vector && positionColumns.axes.contains(one)));
    }

    private static int find(List<String> headers, String header) {
        Predicate<String> matches = headers.contains(header) ? header::equals : header.strip()::equalsIgnoreCase;
        int[] found = IntStream.range(0, headers.size())
                .filter(cell -> matches.test(headers.get(cell)))
                .toArray();
        if (found.length != 1) {
            throw new UserError(
                    found.length == 0
                            ? "it has no column " + Table.quoted(header) + " among " + listed(headers) + "."
                            : "it has " + found.length + " columns named " + Table.quoted(header)
                                    + ". Rename all but one.");
        }
        return found[0];
    }

    private static String listed(List<String> headers) {
        return Table.someQuoted(headers, HEADERS_SHOWN);
    }

    /** Whether only a column's own name says that an angle is in degrees. The recorders, which add quaternions, keep to that. */
    public boolean lacksAngleUnit() {
        return !(has(Column.ENGINE) && has(Column.RENDER_QW))
                && Stream.of(RotationColumns.values())
                        .map(rotationColumns -> rotationColumns.angle)
                        .anyMatch(angle -> has(angle)
                                && !chosen.contains(angle)
                                && ColumnGuesser.plain(header(angle)).equals(ColumnGuesser.plain(angle.header())));
    }
}
