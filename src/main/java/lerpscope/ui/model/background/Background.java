package lerpscope.ui.model.background;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ThreadFactory;

/** The threads on which one window works off its UI thread. Closing it stops every job. */
public final class Background {
    static final ThreadFactory DAEMONS = work -> {
        Thread daemon = new Thread(work, "lerpscope-background");
        daemon.setDaemon(true);
        return daemon;
    };

    private final Executor uiThread;
    private final ExecutorService threads = Executors.newCachedThreadPool(DAEMONS);

    public Background(Executor uiThread) {
        this.uiThread = uiThread;
    }

    public Job newJob() {
        return new Job(this);
    }

    Future<?> submit(Runnable work) {
        return threads.isShutdown() ? CompletableFuture.completedFuture(false) : threads.submit(work);
    }

    /** Runs on the UI thread, unless the window has closed by then. */
    public void deliver(Runnable action) {
        uiThread.execute(() -> {
            if (!threads.isShutdown()) {
                action.run();
            }
        });
    }

    public void close() {
        threads.shutdownNow();
    }
}
