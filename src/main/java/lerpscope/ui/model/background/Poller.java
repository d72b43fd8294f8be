package lerpscope.ui.model.background;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import lerpscope.document.follow.FileFollower;

/** Looks at a file again and again, on a thread of its own. Java's file watcher would miss network drives, and is slow on macOS. */
public final class Poller {
    private final Background background;
    private final ScheduledExecutorService thread = Executors.newSingleThreadScheduledExecutor(Background.DAEMONS);
    private Future<?> looking = CompletableFuture.completedFuture(true);
    private boolean isClosed;

    public Poller(Background background) {
        this.background = background;
    }

    /** The pause counts from the end of a look, so that a slow one still leaves the game some of the processor. */
    public void start(Runnable look) {
        int millis = FileFollower.MILLIS_BETWEEN_LOOKS;
        looking = thread.scheduleWithFixedDelay(look, millis, millis, TimeUnit.MILLISECONDS);
    }

    public void betweenLooks(Runnable work) {
        thread.execute(work);
    }

    /** To the UI thread, unless this is closed by then. */
    public void deliver(Runnable action) {
        background.deliver(() -> {
            if (!isClosed) {
                action.run();
            }
        });
    }

    /** Interrupts a look that is under way, and cleans up after it. */
    public void close(Runnable cleanUp) {
        isClosed = true;
        looking.cancel(true);
        thread.execute(cleanUp);
        thread.shutdown();
    }
}
