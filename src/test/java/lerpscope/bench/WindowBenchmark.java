package lerpscope.bench;

import com.sun.javafx.perf.PerformanceTracker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.prefs.Preferences;
import javafx.application.Platform;
import javafx.stage.Stage;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.document.OpenedDocument;
import lerpscope.document.Source;
import lerpscope.document.follow.TwoWalkers;
import lerpscope.io.setup.SetupFile;
import lerpscope.settings.ClockKind;
import lerpscope.settings.Decimals;
import lerpscope.settings.InterpolatorKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.InitialScene;
import lerpscope.ui.Launcher;
import lerpscope.ui.MainWindow;
import lerpscope.ui.dialogs.FxPrompts;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.preferences.UserPreferences;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.widgets.Theme;

/** The whole window, in a process of its own for each measurement. */
public final class WindowBenchmark {
    private static final int FLIPS = 40;

    private final Stage stage = new Stage();
    private final MainWindow window;
    private final Workbench bench;

    private WindowBenchmark(InitialScene first) {
        Theme.install();
        UserPreferences preferences = new UserPreferences(Preferences.userRoot().node("lerpscope-benchmark"));
        window = new MainWindow(stage, first, new FxPrompts(stage, preferences), preferences);
        bench = window.bench;
    }

    /** Takes fps, feel, flip, tune, idle, heap or heap-follow, and then a scenario. */
    public static void main(String[] arguments) throws InterruptedException, IOException {
        Launcher.startToolkit();
        WindowBenchmark benchmark = Fx.get(() -> new WindowBenchmark(InitialScene.of("walk")));
        benchmark.open(arguments[1]);
        switch (arguments[0]) {
            case "fps" -> benchmark.frameRate();
            case "feel" -> {
                Fx.run(() -> benchmark.bench.view.mode.set(WindowMode.FEEL));
                benchmark.frameRate();
            }
            case "flip" -> benchmark.changes(benchmark::flipOf);
            case "tune" -> benchmark.changes(benchmark::newThreshold);
            case "idle" -> benchmark.idle();
            case "heap" -> benchmark.heap(second -> Fx.run(benchmark.newThreshold(second)));
            default -> benchmark.heapWhileFollowing();
        }
        System.exit(0);
    }

    private void open(String scenario) throws InterruptedException {
        OpenedDocument opened = OpenedDocument.of(SetupFile.open(scenario));
        Source source =
                opened.source().with(Side.A, opened.source().settings(Side.A).with(Setting.FPS, 144.0));
        Fx.run(() -> bench.open(source, opened.view(), () -> bench.playback.playing.set(true)));
        awaitMeasures();
    }

    private void awaitMeasures() throws InterruptedException {
        while (Fx.get(() -> bench.drawing.busy().getValue()
                || bench.assessmentUpdater.busy().getValue())) {
            Fx.sleep(0.02);
        }
    }

    /** A picture counts if it has a new frame of the recording and was really drawn. */
    private void frameRate() throws InterruptedException {
        AtomicLong newFrames = new AtomicLong();
        Fx.run(() -> bench.playback.frame.addListener((property, was, is) -> newFrames.incrementAndGet()));
        LongSupplier rendered = Fx.framesRendered(stage.getScene());
        Fx.report(
                "%.1f fps at %.0f x %.0f",
                Math.min(Fx.rate(newFrames::get, 4), Fx.rate(rendered, 2)),
                stage.getScene().getWidth(),
                stage.getScene().getHeight());
    }

    /** From the change until the render thread has drawn the new picture, while playing. */
    private void changes(IntFunction<Runnable> changeOf) throws InterruptedException {
        Semaphore drawn = new Semaphore(0);
        AtomicBoolean painted = new AtomicBoolean();
        Fx.run(() -> {
            AtomicBoolean arrived = new AtomicBoolean();
            bench.snapshot().addListener((property, was, is) -> arrived.set(true));
            // The pulse that paints it still waits for the picture before, so that one is let pass first.
            stage.getScene().addPostLayoutPulseListener(() -> {
                if (arrived.getAndSet(false)) {
                    Platform.runLater(() -> painted.set(true));
                }
            });
            PerformanceTracker.getSceneTracker(stage.getScene()).setOnRenderedFrameTask(() -> {
                if (painted.getAndSet(false)) {
                    drawn.release();
                }
            });
        });
        double[] percentiles = new double[Fx.RUNS + 1];
        for (int run = 0; run < percentiles.length; run++) {
            double[] millis = new double[FLIPS];
            for (int flip = 0; flip < FLIPS; flip++) {
                Runnable change = changeOf.apply(run * FLIPS + flip);
                long start = System.nanoTime();
                Platform.runLater(change);
                drawn.acquire();
                millis[flip] = (System.nanoTime() - start) / 1e6;
                Fx.sleep(0.4);
            }
            Arrays.sort(millis);
            percentiles[run] = millis[FLIPS * 95 / 100 - 1];
        }
        Fx.report(
                "%.1f ms at the 95th percentile",
                Statistics.median(Arrays.copyOfRange(percentiles, 1, percentiles.length), Fx.RUNS));
    }

    /** Goes round all four variants. */
    private Runnable flipOf(int flip) {
        boolean fixes = flip % 4 < 2;
        return flip % 2 == 0
                ? () -> bench.document.set(Side.A, Setting.CLOCK, fixes ? ClockKind.SHARED : ClockKind.PER_ACTOR)
                : () -> bench.document.set(
                        Side.A,
                        Setting.INTERPOLATOR,
                        fixes ? InterpolatorKind.ALWAYS_SHIFT : InterpolatorKind.EARLY_RETURN);
    }

    /** No two are alike, so each has to be drawn. */
    private Runnable newThreshold(int change) {
        return () -> bench.document.set(Side.A, Setting.TELEPORT_THRESHOLD, 20.0 + change);
    }

    private void idle() throws InterruptedException {
        Fx.run(() -> bench.playback.playing.set(false));
        Fx.report("%.1f%% of a core", 100 * Fx.fractionOfACore());
    }

    private void heapWhileFollowing() throws InterruptedException, IOException {
        byte[] run = TwoWalkers.csv(601, false).getBytes(StandardCharsets.UTF_8);
        int bytesASecond = run.length / 601;
        Path file = Files.write(Files.createTempFile("game", ".csv"), Arrays.copyOf(run, bytesASecond));
        Fx.run(() -> window.documents.open(file));
        heap(second -> {
            byte[] more = Arrays.copyOfRange(run, (second + 1) * bytesASecond, (second + 2) * bytesASecond);
            try {
                Files.write(file, more, StandardOpenOption.APPEND);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        Files.delete(file);
    }

    /** The live heap after each minute, in which something changes every second. */
    private void heap(IntConsumer change) throws InterruptedException {
        double[] megabytes = new double[Integer.getInteger("minutes", 10)];
        for (int minute = 0; minute < megabytes.length; minute++) {
            for (int second = 0; second < 60; second++) {
                change.accept(60 * minute + second);
                Fx.sleep(1);
            }
            System.gc();
            Fx.sleep(0.2);
            System.gc();
            megabytes[minute] = ManagementFactory.getMemoryPoolMXBeans().stream()
                    .map(MemoryPoolMXBean::getCollectionUsage)
                    .filter(Objects::nonNull)
                    .mapToDouble(usage -> Math.rint(usage.getUsed() / 1e4) / 100)
                    .sum();
        }
        Fx.report(
                "MB after each minute: %s",
                Arrays.stream(megabytes)
                        .mapToObj(value -> Decimals.fixed(value, 2))
                        .toList());
    }
}
