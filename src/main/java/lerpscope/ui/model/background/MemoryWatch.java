package lerpscope.ui.model.background;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * Interrupts work for which memory has run out. With a heap that is nearly full, Java can collect garbage for many
 * minutes before it throws an error, and the window stands still all that time.
 */
final class MemoryWatch implements AutoCloseable {
    private static final long PERIOD_MILLIS = 3000;
    private static final double FULL_HEAP_FRACTION = 0.85;
    private static final double MOST_COLLECTING_FRACTION = 0.7;
    private static final ScheduledThreadPoolExecutor TIMER = timer();

    private final Thread worker = Thread.currentThread();
    private final Future<?> checks;
    private long checkedAtMillis = System.nanoTime() / 1_000_000;
    private long collectedMillis = collectingMillis();
    private boolean closed;
    private boolean ranOut;

    /** Watches the calling thread until it is closed. */
    MemoryWatch() {
        checks = TIMER.scheduleWithFixedDelay(this::check, PERIOD_MILLIS, PERIOD_MILLIS, TimeUnit.MILLISECONDS);
    }

    private static ScheduledThreadPoolExecutor timer() {
        ScheduledThreadPoolExecutor timer = new ScheduledThreadPoolExecutor(1, Background.DAEMONS);
        timer.setRemoveOnCancelPolicy(true);
        return timer;
    }

    private static long collectingMillis() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .mapToLong(GarbageCollectorMXBean::getCollectionTime)
                .sum();
    }

    private synchronized void check() {
        long now = System.nanoTime() / 1_000_000;
        long collected = collectingMillis();
        Runtime java = Runtime.getRuntime();
        double heapFraction = (double) (java.totalMemory() - java.freeMemory()) / java.maxMemory();
        if (!closed && isOutOfMemory(heapFraction, (double) (collected - collectedMillis) / (now - checkedAtMillis))) {
            ranOut = true;
            worker.interrupt();
        }
        checkedAtMillis = now;
        collectedMillis = collected;
    }

    /** A heap is often full of garbage, and one that grows is often collected: only both together mean trouble. */
    static boolean isOutOfMemory(double heapFraction, double collectingFraction) {
        return heapFraction > FULL_HEAP_FRACTION && collectingFraction > MOST_COLLECTING_FRACTION;
    }

    synchronized boolean ranOut() {
        return ranOut;
    }

    @Override
    public synchronized void close() {
        closed = true;
        checks.cancel(false);
    }
}
