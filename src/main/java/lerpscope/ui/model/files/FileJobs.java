package lerpscope.ui.model.files;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import lerpscope.guard.Progress;
import lerpscope.ui.model.background.Background;
import lerpscope.ui.model.background.Job;
import lerpscope.ui.model.messages.FlagsAsControls;
import lerpscope.ui.model.messages.Messages;

/** Opening and writing files: one job at a time, with progress, that can be cancelled. */
public final class FileJobs {

    public final StringProperty title = new SimpleStringProperty("");
    public final Job job;

    private final Messages messages;

    public FileJobs(Background background, Messages messages) {
        this.messages = messages;
        job = background.newJob();
    }

    public <T> void run(String doing, Function<Progress, T> work, Consumer<T> done) {
        run(doing, work, done, () -> {});
    }

    /** @param askColumns runs after a failure that another choice of columns could cure */
    <T> void run(String doing, Function<Progress, T> work, Consumer<T> done, Runnable askColumns) {
        if (!requireIdle()) {
            return;
        }
        title.set(doing);
        messages.dismiss();
        job.start(work, done, error -> {
            messages.fail(FlagsAsControls.in(error.reason()));
            if (error.isAboutColumns()) {
                askColumns.run();
            }
        });
    }

    /** Tells whether no job is running. If one is, the window says so. */
    boolean requireIdle() {
        if (job.busy().getValue()) {
            messages.fail("Still busy: " + title.get() + ". Wait for it, or cancel it in the status bar.");
        }
        return !job.busy().getValue();
    }

    public void cancel() {
        job.cancel();
        messages.tell("Cancelled: " + title.get() + ". No file was left half written.");
    }
}
