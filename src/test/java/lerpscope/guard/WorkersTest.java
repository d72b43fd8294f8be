package lerpscope.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @AfterEach
    void clearTheInterrupt() {
        Thread.interrupted();
    }

    @Test
    void resultsAreInTheOrderOfTheItems() {
        assertThat(Workers.map(List.of(1, 2, 3, 4, 5), item -> item * item)).containsExactly(1, 4, 9, 16, 25);
    }

    @Test
    void aWorkerInTheMiddleOfItsItemSeesThatTheCallerWasCancelled() {
        assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
        Thread caller = Thread.currentThread();
        CompletableFuture<Boolean> workerStopped = new CompletableFuture<>();

        assertThatThrownBy(() -> Workers.map(List.of(1, 2), item -> {
                    if (!Thread.currentThread().equals(caller)) {
                        caller.interrupt();
                        workerStopped.complete(isCancelled());
                    }
                    return workerStopped.orTimeout(60, TimeUnit.SECONDS).join();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(workerStopped).isCompletedWithValue(true);
    }

    private static boolean isCancelled() {
        try {
            Progress.stopIfCancelled();
            return false;
        } catch (CancellationException cancelled) {
            return true;
        }
    }
}
