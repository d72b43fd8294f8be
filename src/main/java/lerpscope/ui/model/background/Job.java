package lerpscope.ui.model.background;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.ReentrantLock;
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
import org.jspecify.annotations.Nullable;

/** Does one piece of work at a time off the UI thread. New work cancels the old, whose result is never delivered. */
public final class Job {
    private final Background background;

    /** Work that is cancelled takes a moment to stop, and the next must not start before it has. */
    private final ReentrantLock turn = new ReentrantLock();

    private final BooleanProperty busy = new SimpleBooleanProperty();
    private final DoubleProperty progress = new SimpleDoubleProperty(-1);
    private final StringProperty lastFailure = new SimpleStringProperty("");
    private Future<?> running = CompletableFuture.completedFuture(true);
    private int generation;
    private @Nullable Object asked;

    Job(Background background) {
        this.background = background;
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

    /** Does nothing where the same question is being worked on, or was the last to be answered. */
    public <T> void startUnlessAsked(
            Object question, Function<Progress, T> work, Consumer<T> done, Consumer<UserError> failed) {
        if (!question.equals(asked)) {
            start(work, done, failed);
            asked = question;
        }
    }

    public <T> void start(Function<Progress, T> work, Consumer<T> done, Consumer<UserError> failed) {
        int own = interrupt();
        busy.set(true);
        progress.set(-1);
        lastFailure.set("");
        running = background.submit(() -> {
            MemoryWatch memory = new MemoryWatch();
            turn.lock();
            try (memory) {
                Progress.stopIfCancelled();
                T result = work.apply(progressOf(own));
                finish(own, () -> done.accept(result));
            } catch (Throwable failure) {
                // Whatever is not caught here would leave the window waiting for ever.
                UserError error = memory.ranOut() ? UserError.outOfMemory() : UserError.of(failure);
                finish(own, () -> {
                    asked = null;
                    lastFailure.set(error.reason());
                    failed.accept(error);
                });
            } finally {
                turn.unlock();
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
        background.deliver(() -> {
            if (own == generation) {
                action.run();
            }
        });
    }

    /** Stops work that is under way. An answer that has been given still stands. */
    public void abandon() {
        if (busy.get()) {
            cancel();
        }
    }

    /** Stops work that is under way, and forgets what was asked. */
    public void cancel() {
        interrupt();
        busy.set(false);
    }

    private int interrupt() {
        running.cancel(true);
        asked = null;
        return ++generation;
    }
}
