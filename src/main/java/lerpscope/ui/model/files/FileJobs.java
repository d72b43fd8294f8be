package lerpscope.ui.model.files;

import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import lerpscope.guard.Progress;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.background.BackgroundWorker;
import lerpscope.ui.model.messages.FlagsAsControls;

/** Opening and writing files: one job at a time, with progress, that can be cancelled. */
public final class FileJobs {

    public final StringProperty title = new SimpleStringProperty("");
    public final BackgroundWorker worker;

    private final Workbench bench;

    public FileJobs(Workbench bench) {
        this.bench = bench;
        worker = bench.newWorker("files");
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
        bench.messages.dismiss();
        worker.start(work, done, reason -> {
            bench.fail(FlagsAsControls.in(reason));
            if (FlagsAsControls.namesAColumn(reason)) {
                askColumns.run();
            }
        });
    }

    /** Tells whether no job is running. If one is, the window says so. */
    boolean requireIdle() {
        if (worker.busy().getValue()) {
            bench.fail("Still busy: " + title.get() + ". Wait for it, or cancel it in the status bar.");
        }
        return !worker.busy().getValue();
    }

    public void cancel() {
        worker.cancel();
        bench.tell("Cancelled: " + title.get() + ". No file was left half written.");
    }

    public void close() {
        worker.close();
    }
}
