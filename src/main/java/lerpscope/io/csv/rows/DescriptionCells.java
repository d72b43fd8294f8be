package lerpscope.io.csv.rows;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import lerpscope.guard.Limits;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ColumnMapping;
import lerpscope.io.table.Row;
import lerpscope.recording.ActorDescription;

/** Reads what a recorder says of an actor, and of a run that broke. Such a row needs no position. */
public final class DescriptionCells {
    /** By actor. Of several the fullest is kept, since a recorder knows little of an actor that has just come back. */
    public final Map<String, ActorDescription> descriptions = new LinkedHashMap<>();

    public String runError = "";

    private final ColumnMapping mapping;
    private final int traitsCell;
    private final int runErrorCell;

    DescriptionCells(ColumnMapping mapping) {
        this.mapping = mapping;
        traitsCell = mapping.cell(Column.TRAITS);
        runErrorCell = mapping.cell(Column.RUN_ERROR);
    }

    /** Returns whether the row says any of that. */
    boolean read(Row row) {
        if (!row.isEmpty(runErrorCell)) {
            runError = RowCollector.textIn(row, runErrorCell);
        }
        if (!row.isEmpty(traitsCell)) {
            descriptions.merge(
                    text(row, Column.ACTOR),
                    new ActorDescription(
                            text(row, Column.SCRIPT),
                            text(row, Column.SCENE),
                            text(row, Column.RIDES_ON),
                            Set.copyOf(Arrays.asList(text(row, Column.TRAITS).split(" +", -1)))),
                    (earlier, later) -> later.traits().size() < earlier.traits().size() ? earlier : later);
            Limits.check(descriptions.size(), Limits.ACTORS, "actors");
        }
        return !row.isEmpty(traitsCell) || !row.isEmpty(runErrorCell);
    }

    private String text(Row row, Column column) {
        return RowCollector.textIn(row, mapping.cell(column));
    }
}
