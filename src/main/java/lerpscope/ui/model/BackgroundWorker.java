package lerpscope.ui.model;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;

/** Does one piece of work at a time off the UI thread. New work cancels the old, whose result is never delivered. */
public final class BackgroundWorker {
    private final Executor uiThread;
    private final ExecutorService thread;
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final DoubleProperty progress = new SimpleDoubleProperty(-1);
    private Future<?> running = CompletableFuture.completedFuture(true);
    private int generation;

    BackgroundWorker(String name, Executor uiThread) {
        this.uiThread = uiThread;
        thread = Executors.newSingleThreadExecutor(work -> {
            Thread daemon = new Thread(work, name);
            daemon.setDaemon(true);
            return daemon;
        });
    }

    public ObservableValue<Boolean> busy() {
        return busy;
    }

    /** From 0 to 1, or -1 while the work has not said. */
    public ObservableValue<Number> progress() {
        return progress;
    }

    <T> void start(Function<Progress, T> work, Consumer<T> done, Consumer<String> failed) {
        int own = interrupt();
        busy.set(true);
        progress.set(-1);
        running = thread.submit(() -> {
            try {
                T result = work.apply(progressOf(own));
                finish(own, () -> done.accept(result));
            } catch (RuntimeException | OutOfMemoryError failure) {
                finish(own, () -> failed.accept(UserError.describe(failure)));
            }
        });
    }

    private Progress progressOf(int own) {
        AtomicInteger lastPercent = new AtomicInteger(-1);
        return fraction -> {
            int percent = (int) (fraction * 100);
            if (lastPercent.getAndSet(percent) != percent) {
                deliver(own, () -> progress.set(fraction));
            }
        };
    }

    private void finish(int own, Runnable outcome) {
        deliver(own, () -> {
            busy.set(false);
            outcome.run();
        });
    }

    private void deliver(int own, Runnable action) {
        uiThread.execute(() -> {
            if (own == generation) {
                action.run();
            }
        });
    }

    void cancel() {
        interrupt();
        busy.set(false);
    }

    private int interrupt() {
        running.cancel(true);
        return ++generation;
    }

    void close() {
        cancel();
        thread.shutdownNow();
    }
}
