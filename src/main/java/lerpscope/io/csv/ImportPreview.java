package lerpscope.io.csv;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import lerpscope.guard.UserError;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ColumnMapping;
import lerpscope.io.csv.columns.ImportOptions;

/**
 * The top of a file, for choosing its columns.
 *
 * @param rows each as long as the header
 * @param guessed the header that an import would take for each column by itself
 */
public record ImportPreview(List<String> headers, List<List<String>> rows, Map<Column, String> guessed) {
    public boolean isEnough(ImportOptions options) {
        return problem(options).isEmpty();
    }

    /** Why an import with these options would be refused at the header. */
    public Optional<String> problem(ImportOptions options) {
        try {
            ColumnMapping.of(headers, options);
            return Optional.empty();
        } catch (UserError error) {
            return Optional.of(error.reason());
        }
    }
}
