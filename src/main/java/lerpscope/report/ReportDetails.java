package lerpscope.report;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lerpscope.diagnosis.advice.Cause;

/**
 * What a report holds beside its data and its set-up, for the window to open it by.
 *
 * @param leadCause its id; empty where the report leads with none
 * @param notices what reading each of the game's own files found, by the name of its excerpt in the zip
 */
public record ReportDetails(ReporterNotes notes, String leadCause, Map<String, List<String>> notices) {
    static final String FILE = "report.json";

    public Optional<Cause> cause() {
        return Stream.of(Cause.values())
                .filter(cause -> cause.id().equals(leadCause))
                .findFirst();
    }
}
