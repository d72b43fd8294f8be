package lerpscope.bench;

import com.sun.javafx.perf.PerformanceTracker;
import java.util.concurrent.locks.LockSupport;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.stage.Window;
import lerpscope.Main;

/** The product's start, and the empty window that is the baseline for it and for idling. */
public final class StartBenchmark {
    private StartBenchmark() {}

    /** Takes product or empty, to end at the first frame, or idle. */
    public static void main(String[] arguments) throws InterruptedException {
        if (!arguments[0].equals("idle")) {
            new Thread(StartBenchmark::haltAtFirstFrame).start();
        }
        if (arguments[0].equals("product")) {
            Main.main(new String[0]);
        }
        Fx.start();
        Fx.run(() -> Fx.show(new StackPane()));
        Fx.report("%.1f%% of a core", 100 * Fx.fractionOfACore());
        System.exit(0);
    }

    private static void haltAtFirstFrame() {
        try {
            Platform.runLater(() -> {
                Runnable watch = () -> Window.getWindows().forEach(window -> {
                    PerformanceTracker.getSceneTracker(window.getScene())
                            .setOnRenderedFrameTask(() -> Runtime.getRuntime().halt(0));
                    window.getScene().setFill(Color.GRAY);
                });
                Window.getWindows().addListener((InvalidationListener) changed -> watch.run());
                watch.run();
            });
        } catch (IllegalStateException notStarted) {
            LockSupport.parkNanos(10_000_000);
            haltAtFirstFrame();
        }
    }
}
