package lerpscope.ui.model.files;

import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.recording.Engine;
import lerpscope.report.Report;
import lerpscope.report.ReportDraft;
import lerpscope.report.ReportSubject;
import lerpscope.ui.model.background.Background;
import lerpscope.ui.model.background.Job;

/** A report as it will be saved, made again off the UI thread whenever its subject is changed. */
public final class ReportPreview {
    /** A report, with the picture that is quick to draw. */
    public record Made(Report report, byte[] chartsPng) {
        public static Made of(Report report) {
            return new Made(report, report.chartsPng());
        }
    }

    private ReportDraft draft;
    public final ObjectProperty<Made> made;

    /** Empty while it is being drawn. */
    public final ObjectProperty<Optional<byte[]>> animation = new SimpleObjectProperty<>(Optional.empty());

    /** Whether what is shown is still of the subject before. */
    public final BooleanProperty stale = new SimpleBooleanProperty();

    public final StringProperty failure = new SimpleStringProperty("");

    private final Job job;

    public ReportPreview(Background background, ReportDraft draft, Made first) {
        this.draft = draft;
        made = new SimpleObjectProperty<>(first);
        job = background.newJob();
        animate();
    }

    public ReportDraft draft() {
        return draft;
    }

    /** The one in whose terms the fixes are given. */
    public void chooseEngine(Engine engine) {
        draft = draft.withEngine(engine);
        choose(subject());
    }

    public ReportSubject subject() {
        return made.get().report().subject();
    }

    /** The actor stays if it shows this cause. */
    public void chooseCause(Cause cause) {
        choose(new ReportSubject(
                cause, draft.names(cause, subject().actor()) ? subject().actor() : ""));
    }

    /** The cause stays if this actor shows it. */
    public void chooseActor(String actor) {
        Cause cause = subject().cause();
        choose(new ReportSubject(cause != null && draft.names(cause, actor) ? cause : null, actor));
    }

    private void choose(ReportSubject subject) {
        stale.set(true);
        failure.set("");
        animation.set(Optional.empty());
        ReportDraft asked = draft;
        job.start(
                progress -> Made.of(asked.about(subject)),
                result -> {
                    made.set(result);
                    stale.set(false);
                    animate();
                },
                error -> {
                    stale.set(false);
                    failure.set(error.reason());
                    animate();
                });
    }

    private void animate() {
        job.start(
                made.get().report()::animation,
                gif -> animation.set(Optional.of(gif)),
                error -> failure.set(error.reason()));
    }

    public void close() {
        job.cancel();
    }
}
