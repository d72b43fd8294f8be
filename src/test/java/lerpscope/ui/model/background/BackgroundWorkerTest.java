package lerpscope.ui.model.background;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;
import lerpscope.ui.model.findings.VerdictChip;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

@Timeout(60)
class BackgroundWorkerTest {
    static Stream<Arguments> failures() {
        return Stream.of(
                Arguments.of(new OutOfMemoryError("Java heap space"), "MB of memory"),
                Arguments.of(new StackOverflowError(), "Lerpscope itself failed: java.lang.StackOverflowError"),
                Arguments.of(new NoClassDefFoundError("Gone"), "Gone"));
    }

    @ParameterizedTest
    @MethodSource("failures")
    void anErrorOfAnyKindEndsTheWaitWithItsReason(Error failure, String words) throws InterruptedException {
        BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
        BackgroundWorker worker = new BackgroundWorker("test", uiThread::add);
        List<String> told = new ArrayList<>();

        worker.<String>start(
                progress -> {
                    throw failure;
                },
                told::add,
                told::add);
        uiThread.take().run();

        assertThat(told).singleElement().asString().contains(words);
        assertThat(worker.busy().getValue()).isFalse();
        assertThat(VerdictChip.withoutMeasures(worker.failure().getValue()).text())
                .isEqualTo("Not measured");

        worker.start(progress -> "done", told::add, told::add);
        uiThread.take().run();

        assertThat(told).endsWith("done");
        assertThat(worker.failure().getValue()).isEmpty();
        worker.close();
    }

    @Test
    void onlyAFullHeapThatIsCollectedMostOfTheTimeStopsWork() {
        assertThat(MemoryWatch.isOutOfMemory(0.97, 0.9)).isTrue();
        assertThat(MemoryWatch.isOutOfMemory(0.97, 0.2)).isFalse();
        assertThat(MemoryWatch.isOutOfMemory(0.4, 0.9)).isFalse();
    }
}
