package lerpscope.ui.model.files;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.document.SideCaptions;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.PositionColumns;
import lerpscope.io.csv.columns.RotationColumns;

/** What the window calls each column of a recording, and under which heading it offers it. */
public final class ColumnLabels {
    private ColumnLabels() {}

    public static String label(Column column) {
        return switch (column) {
            case TIME -> "Time, s";
            case TIME_MS -> "Time, ms";
            case TIME_US -> "Time, µs";
            case TIME_NS -> "Time, ns";
            case WALL_TIME -> "Real time, s";
            case RENDER, SIM, CAMERA -> inWords(column) + " (x, y, z)";
            default -> inWords(column);
        };
    }

    private static String inWords(Column column) {
        return SideCaptions.label(column.header()
                .replace("render", "drawn")
                .replace("sim", "simulated")
                .replace('_', ' '));
    }

    /** Every column, under its heading. Those that most files need come first. */
    public static Map<String, List<Column>> groups() {
        Map<String, List<Column>> groups = new LinkedHashMap<>();
        groups.put("Time and tick", List.copyOf(EnumSet.range(Column.FRAME, Column.TICK)));
        groups.put("Actor", List.of(Column.ACTOR, Column.KIND, Column.VISIBLE));
        groups.put("Drawn position", of(PositionColumns.RENDER));
        groups.put("Simulated position", of(PositionColumns.SIM));
        groups.put("Camera position", of(PositionColumns.CAMERA));
        groups.put("Screen position", List.of(Column.SCREEN_X, Column.SCREEN_Y));
        groups.put("Drawn rotation", of(RotationColumns.RENDER));
        groups.put("Simulated rotation", of(RotationColumns.SIM));
        groups.put("Camera rotation", of(RotationColumns.CAMERA));
        Set<Column> others = EnumSet.allOf(Column.class);
        groups.values().forEach(others::removeAll);
        groups.put("Other", List.copyOf(others));
        return groups;
    }

    private static List<Column> of(PositionColumns position) {
        return Stream.concat(position.axes.stream(), Stream.of(position.vector)).toList();
    }

    private static List<Column> of(RotationColumns rotation) {
        return Stream.concat(Stream.of(rotation.angle), rotation.quaternion().stream())
                .toList();
    }
}
