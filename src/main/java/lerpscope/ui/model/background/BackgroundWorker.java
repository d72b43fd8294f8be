package lerpscope.ui.model.background;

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
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;

/** Does one piece of work at a time off the UI thread. New work cancels the old, whose result is never delivered. */
public final class BackgroundWorker {
    private final Executor uiThread;
    private final ExecutorService thread;
    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final DoubleProperty progress = new SimpleDoubleProperty(-1);
    private final StringProperty lastFailure = new SimpleStringProperty("");
    private Future<?> running = CompletableFuture.completedFuture(true);
    private int generation;

    public BackgroundWorker(String name, Executor uiThread) {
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

    /** Why the last work failed; empty from when new work starts. */
    public ObservableValue<String> failure() {
        return lastFailure;
    }

    public <T> void start(Function<Progress, T> work, Consumer<T> done, Consumer<String> failed) {
        int own = interrupt();
        busy.set(true);
        progress.set(-1);
        lastFailure.set("");
        running = thread.submit(() -> {
            MemoryWatch memory = new MemoryWatch();
            try (memory) {
                T result = work.apply(progressOf(own));
                finish(own, () -> done.accept(result));
            } catch (Throwable failure) {
                // Whatever is not caught here would leave the window waiting for ever.
                String reason = UserError.describe(memory.ranOut() ? UserError.outOfMemory() : failure);
                finish(own, () -> {
                    lastFailure.set(reason);
                    failed.accept(reason);
                });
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

    public void cancel() {
        interrupt();
        busy.set(false);
    }

    private int interrupt() {
        running.cancel(true);
        return ++generation;
    }

    public void close() {
        cancel();
        thread.shutdownNow();
    }
}
