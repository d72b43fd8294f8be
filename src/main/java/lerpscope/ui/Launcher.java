package lerpscope.ui;

import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import lerpscope.guard.UserError;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.ui.dialogs.FxPrompts;
import lerpscope.ui.model.preferences.UserPreferences;
import lerpscope.ui.widgets.Theme;

/** Starts JavaFX and opens the window. */
public final class Launcher {
    /** Held, or the logger and its filter could be collected. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** Opens nothing, one scenario or file, or two recordings to compare. Returns when the window is closed. */
    public static void open(List<String> names) {

        Optional<String> builtIn = names.stream()
                .filter(name -> names.size() == 1 && BuiltInScenarios.NAMES.contains(name))
                .findFirst();
        CompletableFuture<InitialScene> first =
                CompletableFuture.supplyAsync(() -> InitialScene.of(builtIn.orElse(BuiltInScenarios.OPENING)));
        CompletableFuture<Boolean> closed = new CompletableFuture<>();
        startToolkit();

        Platform.runLater(() -> {
            try {
                Stage stage = new Stage();
                stage.addEventHandler(
                        WindowEvent.WINDOW_HIDDEN, hidden -> Platform.runLater(() -> closed.complete(true)));
                Theme.install();

                UserPreferences preferences = UserPreferences.load();
                MainWindow window = new MainWindow(stage, first.join(), new FxPrompts(stage, preferences), preferences);
                Thread.currentThread()
                        .setUncaughtExceptionHandler(
                                (thread, failure) -> window.bench.fail(UserError.describe(failure)));
                if (names.size() == 2) {
                    window.documents.compare(Path.of(names.get(0)), Path.of(names.get(1)));
                } else if (names.size() == 1 && builtIn.isEmpty()) {
                    window.documents.open(Path.of(names.get(0)));
                }
            } catch (RuntimeException | LinkageError failure) {
                closed.completeExceptionally(failure);
            }
        });
        closed.join();
    }

    /** With the properties that the window needs. */
    public static void startToolkit() {

        // The pulse is fixed at start-up and is 60 Hz unless set. Frames are paced by their own times, not by it.
        System.getProperties().putIfAbsent("javafx.animation.pulse", "1000");
        // JavaFX keeps the layout of every text that it has seen, and read-outs seldom show one twice.
        System.getProperties().putIfAbsent("prism.cacheLayoutSize", "0");
        // JavaFX warns that it runs from the class path, which is how the one jar is meant to work.
        TOOLKIT_LOG.setFilter(
                entry -> !String.valueOf(entry.getMessage()).startsWith("Unsupported JavaFX configuration"));
        checkMemoryAccess();
        Platform.setImplicitExit(false);
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | LinkageError noWindow) {
            throw new UserError(
                    "The window cannot open: it needs a display, on Linux GTK 3, and a jar that was built for this processor ("
                            + noWindow.getMessage() + ").\n"
                            + "These commands need none: run, check, compare, replay, sweep, report, hand-over, record, recorder. See \"lerpscope --help\".",
                    noWindow);
        }
    }

    /** JavaFX 21 draws shapes in memory from Unsafe. Where Java denies that, it shows a black window and no error. */
    private static void checkMemoryAccess() {
        try {
            Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            instance.getType().getMethod("freeMemory", long.class).invoke(instance.get(null), 0L);
        } catch (ReflectiveOperationException denied) {
            throw new UserError(
                    "The window cannot draw on Java " + Runtime.version().feature()
                            + ", which denies the memory access that JavaFX needs. Start it with java --sun-misc-unsafe-memory-access=allow -jar,"
                            + " or use the installer, which brings its own Java.",
                    denied);
        }
    }
}
