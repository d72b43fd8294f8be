package lerpscope.guard;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Does one job for each of many items, on all cores. */
public final class Workers {
    private static final ThreadLocal<@Nullable Thread> CALLER = new ThreadLocal<>();

    private Workers() {}

    /** The thread that asked for this thread's work, which is itself unless it is one of the workers. */
    static Thread caller() {
        return Objects.requireNonNullElse(CALLER.get(), Thread.currentThread());
    }

    /** Results are in the order of the items. Interrupting the calling thread stops every worker. */
    public static <T, R> List<R> map(List<T> items, Function<T, R> job) {
        Thread caller = caller();
        AtomicInteger next = new AtomicInteger();
        AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
        // Items differ greatly in size, so each worker takes the next one instead of a fixed share.
        IntStream.range(0, Math.min(items.size(), Runtime.getRuntime().availableProcessors()))
                .parallel()
                .forEach(worker -> {
                    for (int index = next.getAndIncrement();
                            index < items.size() && !caller.isInterrupted();
                            index = next.getAndIncrement()) {
                        try {
                            results.set(index, onBehalfOf(caller, job, items.get(index)));
                        } catch (RuntimeException | Error failure) {
                            // The other workers would go on, and hold the memory that may just have run out.
                            next.set(items.size());
                            throw failure;
                        }
                    }
                });
        Progress.stopIfCancelled();
        return IntStream.range(0, items.size()).mapToObj(results::get).toList();
    }

    private static <T, R> R onBehalfOf(Thread caller, Function<T, R> job, T item) {
        Thread before = CALLER.get();
        CALLER.set(caller);
        try {
            return job.apply(item);
        } finally {
            CALLER.set(before);
        }
    }
}
