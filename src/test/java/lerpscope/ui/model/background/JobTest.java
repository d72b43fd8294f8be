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
class JobTest {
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
        Background background = new Background(uiThread::add);
        Job job = background.newJob();
        List<String> told = new ArrayList<>();

        job.<String>start(
                progress -> {
                    throw failure;
                },
                told::add,
                error -> told.add(error.reason()));
        uiThread.take().run();

        assertThat(told).singleElement().asString().contains(words);
        assertThat(job.busy().getValue()).isFalse();
        assertThat(VerdictChip.withoutMeasures(job.failure().getValue()).text()).isEqualTo("Not measured");

        job.start(progress -> "done", told::add, error -> told.add(error.reason()));
        uiThread.take().run();

        assertThat(told).endsWith("done");
        assertThat(job.failure().getValue()).isEmpty();
        background.close();
    }

    @Test
    void onlyAFullHeapThatIsCollectedMostOfTheTimeStopsWork() {
        assertThat(MemoryWatch.isOutOfMemory(0.97, 0.9)).isTrue();
        assertThat(MemoryWatch.isOutOfMemory(0.97, 0.2)).isFalse();
        assertThat(MemoryWatch.isOutOfMemory(0.4, 0.9)).isFalse();
    }

    @Test
    void aQuestionIsAnsweredOnceUnlessItWasCancelled() throws InterruptedException {
        BlockingQueue<Runnable> uiThread = new LinkedBlockingQueue<>();
        Job job = new Background(uiThread::add).newJob();
        List<String> told = new ArrayList<>();
        Runnable ask = () -> job.startUnlessAsked("question", progress -> "answer", told::add, error -> {});

        ask.run();
        uiThread.take().run();
        ask.run();
        assertThat(job.busy().getValue()).isFalse();
        job.cancel();
        ask.run();
        uiThread.take().run();

        assertThat(told).containsExactly("answer", "answer");
    }
}
