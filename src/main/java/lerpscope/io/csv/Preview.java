package lerpscope.io.csv;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import lerpscope.guard.UserError;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.io.csv.columns.Mapping;

/**
 * The top of a file, for choosing its columns.
 *
 * @param rows each as long as the header
 * @param guessed the header that an import would take for each column by itself
 */
public record Preview(List<String> headers, List<List<String>> rows, Map<Column, String> guessed) {
    public boolean isEnough(ImportOptions options) {
        return problem(options).isEmpty();
    }

    /** Why an import with these options would be refused at the header. */
    public Optional<String> problem(ImportOptions options) {
        try {
            Mapping.of(headers, options);
            return Optional.empty();
        } catch (UserError error) {
            return Optional.of(error.reason());
        }
    }
}
