package lerpscope.io.csv.columns;

import java.util.Map;
import java.util.OptionalDouble;
import lerpscope.settings.Domain;

/**
 * What the user says about a recording.
 *
 * @param columns headers that override the guesses; an empty one means that the file has no such column
 * @param fps for a file that has frame numbers and no times
 */
public record ImportOptions(Map<Column, String> columns, OptionalDouble fps) {
    /** What a user may give as a game's frame rate or tick rate. */
    public static final Domain.Range RATE = Domain.Range.decimal(0.01, 100_000);

    public static final ImportOptions NONE = new ImportOptions(Map.of(), OptionalDouble.empty());

    public ImportOptions {
        columns = Map.copyOf(columns);
    }
}
