package lerpscope.ui.model;

import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.report.ReporterNotes;

/** What the window's panels have to do with reports: the words of one that is open, and the wish for a new one. */
public final class ReportRequests {
    /** What the reporter wrote, while a report is open. */
    public final ObjectProperty<ReporterNotes> opened = new SimpleObjectProperty<>(ReporterNotes.NOBODY);

    private Consumer<Cause> dialog = cause -> {};

    public void answerWith(Consumer<Cause> opensDialog) {
        dialog = opensDialog;
    }

    /** Opens the report's dialog on a finding of A, or of either of two recordings. */
    public void ask(Cause cause) {
        dialog.accept(cause);
    }
}
