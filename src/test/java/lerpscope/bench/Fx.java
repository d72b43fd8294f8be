package lerpscope.bench;

import com.sun.javafx.perf.PerformanceTracker;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.stage.Stage;
import lerpscope.analysis.numeric.Statistics;

/** What the benchmarks need to drive a real window from their own thread. */
final class Fx {
    static final int RUNS = 5;

    private Fx() {}

    static void start() {
        System.setProperty("javafx.animation.pulse", "1000");
        Platform.startup(() -> {});
    }

    static <T> T get(Supplier<T> value) {
        return CompletableFuture.supplyAsync(value, Platform::runLater).join();
    }

    static void run(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    static Stage show(Parent content) {
        Stage stage = new Stage();
        stage.setScene(new Scene(content, 1440, 900));
        stage.show();
        return stage;
    }

    static void sleep(double seconds) throws InterruptedException {
        Thread.sleep(Math.round(seconds * 1000));
    }

    /** The rate at which a count rises: the median of five runs, after a warm-up as long as two. */
    static double rate(LongSupplier count, double runSeconds) throws InterruptedException {
        sleep(2 * runSeconds);
        double[] rates = new double[RUNS];
        for (int run = 0; run < RUNS; run++) {
            long before = count.getAsLong();
            long start = System.nanoTime();
            sleep(runSeconds);
            rates[run] = (count.getAsLong() - before) * 1e9 / (System.nanoTime() - start);
        }
        return Statistics.median(rates, RUNS);
    }

    /** Counts the pictures that the render thread has really drawn. */
    static LongSupplier framesRendered(Scene scene) {
        AtomicLong frames = new AtomicLong();
        run(() -> PerformanceTracker.getSceneTracker(scene).setOnRenderedFrameTask(frames::incrementAndGet));
        return frames::get;
    }

    static double fractionOfACore() throws InterruptedException {
        return rate(
                        () -> ProcessHandle.current()
                                .info()
                                .totalCpuDuration()
                                .orElseThrow()
                                .toNanos(),
                        10)
                / 1e9;
    }

    static void report(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
