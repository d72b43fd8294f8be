package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.prefs.Preferences;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;
import lerpscope.paint.chart.ChartKind;
import lerpscope.paint.chart.Series;
import lerpscope.paint.raster.Palette;
import lerpscope.settings.Domain;
import lerpscope.settings.Side;
import lerpscope.setup.BlendVariant;
import lerpscope.ui.dialogs.FxPrompts;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Prompts;
import lerpscope.ui.model.preferences.UserPreferences;
import lerpscope.ui.widgets.Theme;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.robot.Motion;
import org.testfx.util.WaitForAsyncUtils;

/** The real window with no display. Only the system's file dialogs are stood in for. */
@Timeout(120)
abstract class WindowFixture {
    /** Held, or it could be collected with its handler. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    final FxRobot robot = new FxRobot();

    /** What the next file dialogs answer. */
    final Deque<Path> chosenFiles = new ArrayDeque<>();

    @TempDir
    Path folder;

    Stage stage;
    MainWindow window;
    Workbench bench;

    private final List<String> troubles = new CopyOnWriteArrayList<>();
    private Preferences preferencesNode;

    @BeforeEach
    void openWindow() throws Exception {
        FxToolkit.registerPrimaryStage();
        Logger.getLogger("javafx.css").setFilter(warning -> !troubles.add(warning.getMessage()));
        TOOLKIT_LOG.setLevel(Level.WARNING);
        preferencesNode = Preferences.userRoot().node("lerpscope-test");
        UserPreferences preferences = new UserPreferences(preferencesNode);
        preferences.keep("width", 1280);
        preferences.keep("height", 720);
        preferences.keep("left-shown-recording", unfolded().isEmpty() ? 0 : 1);
        unfolded().forEach(fold -> preferences.keep(fold + "-unfolded", 1));
        InitialScene first = InitialScene.of(firstScenario());
        onUi(() -> {
            Thread.currentThread()
                    .setUncaughtExceptionHandler(
                            (thread, failure) -> troubles.add(failure + Arrays.toString(failure.getStackTrace())));
            Theme.install();
            stage = new Stage();
            stage.setX(0);
            stage.setY(0);
            window = new MainWindow(stage, first, prompts(preferences), preferences);
            bench = window.bench;
        });
        assertThat(read(bench.playback.playing::get)).isTrue();
        waitUntil(() -> bench.assessmentUpdater.of(Side.A).isPresent());
        pauseAt(0);
    }

    String firstScenario() {
        return "arena";
    }

    /** What the user has unfolded before. */
    List<String> unfolded() {
        return List.of("lanes", "all-settings", "charts", "frame-numbers", "sweep-maps");
    }

    private Prompts prompts(UserPreferences preferences) {
        return new FxPrompts(stage, preferences) {
            @Override
            public Optional<Path> fileToOpen(String title) {
                return Optional.ofNullable(chosenFiles.poll());
            }

            @Override
            public Optional<Path> fileToWrite(String title, String suggestedName) {
                return fileToOpen(title);
            }
        };
    }

    @AfterEach
    void closeWindow() throws Exception {
        onUi(() -> List.copyOf(Window.getWindows()).forEach(Window::hide));
        preferencesNode.removeNode();
        assertThat(troubles).as("CSS warnings and uncaught exceptions").isEmpty();
    }

    <T> T read(Callable<T> value) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(value));
    }

    void onUi(Runnable action) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(action));
    }

    void waitUntil(Callable<Boolean> condition) {
        while (!read(condition)) {
            robot.sleep(10);
            if (Thread.currentThread().isInterrupted()) {
                throw new AssertionError("gave up waiting; " + troubles);
            }
        }
    }

    /** Waits until all background work is done and painted. */
    void settle() {
        waitUntil(() -> Stream.of(
                        window.jobs.job.busy(),
                        bench.drawing.busy(),
                        bench.assessmentUpdater.busy(),
                        window.sweepUpdater.job.busy())
                .noneMatch(ObservableValue::getValue));
        CountDownLatch pulses = new CountDownLatch(3);
        onUi(new AnimationTimer() {
            @Override
            public void handle(long now) {
                pulses.countDown();
                if (pulses.getCount() == 0) {
                    stop();
                }
            }
        }::start);
        waitUntil(() -> pulses.getCount() == 0);
    }

    void pauseAt(double seconds) {
        onUi(() -> {
            bench.playback.playing.set(false);
            bench.playback.seek(seconds);
        });
        settle();
    }

    void openScenario(String name) {
        click("scenario");
        click("scenario-" + name);
        onUi(() -> bench.messages.dismiss());
        pauseAt(0);
    }

    /** Sets A's two switches. */
    void switchTo(BlendVariant variant) {
        onUi(() -> bench.document.change(Side.A, variant::applyTo));
        settle();
    }

    void open(Path file) {
        chosenFiles.add(file);
        click("open");
    }

    /** Scrolls to a control first, as a user would. */
    void click(String id) {
        Node node = node(id);
        onUi(() -> scrollTo(node));
        robot.clickOn(node, Motion.DIRECT);
        settle();
    }

    /** Presses a button of the dialog that is open. */
    void clickAnswer(String answer) {
        Node button = read(() -> robot.lookup(".dialog-pane .button")
                .match(node -> ((Labeled) node).getText().equals(answer))
                .query());
        robot.clickOn(button, Motion.DIRECT);
        settle();
    }

    private static void scrollTo(Node node) {
        for (Node parent = node; parent != null; parent = parent.getParent()) {
            if (parent instanceof ScrollPane pane) {
                double spare = pane.getContent().getLayoutBounds().getHeight()
                        - pane.getViewportBounds().getHeight();
                double y =
                        pane.getContent().sceneToLocal(node.localToScene(0, 0)).getY();
                pane.setVvalue(spare > 0 ? Math.max(0, Math.min(1, (y - 100) / spare)) : 0);
                pane.layout();
            }
        }
    }

    void press(KeyCode... together) {
        robot.push(together);
        settle();
    }

    void enter(String fieldId, String text) {
        click(fieldId);
        TextField field = node(fieldId);
        onUi(() -> field.setText(text));
        press(KeyCode.ENTER);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // A wrong type fails the test, as it should.
    <N extends Node> N node(String id) {
        return read(() -> robot.lookup("#" + id).query());
    }

    boolean shows(String id) {
        return read(() -> robot.lookup("#" + id)
                .tryQuery()
                .filter(node ->
                        Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible))
                .isPresent());
    }

    String text(String id) {
        Labeled label = node(id);
        return read(label::getText);
    }

    int[] pixels(String id) {
        Node node = node(id);
        return read(() -> {
            Image image = node.snapshot(null, null);
            int width = (int) image.getWidth();
            int[] pixels = new int[width * (int) image.getHeight()];
            image.getPixelReader()
                    .getPixels(
                            0, 0, width, (int) image.getHeight(), PixelFormat.getIntArgbInstance(), pixels, 0, width);
            return pixels;
        });
    }

    long countPixels(String id, int colour) {
        return Arrays.stream(pixels(id)).filter(pixel -> pixel == colour).count();
    }

    /** The gaps, in pixels, between the marks that a side's strobe shows. */
    int[] strobeGaps(Side side) {
        String id = "strobe-" + Domain.Choice.word(side);
        Region strobe = node(id);
        int width = read(strobe::getWidth).intValue();
        int[] row = Arrays.copyOfRange(pixels(id), 30 * width, 31 * width);
        int[] marks = IntStream.range(1, width)
                .filter(x -> row[x] == Palette.of(side) && row[x - 1] != Palette.of(side))
                .toArray();
        return IntStream.range(1, marks.length)
                .map(mark -> marks[mark] - marks[mark - 1])
                .toArray();
    }

    /** Three values in a row of what a chart plots for a side. */
    double[] charted(ChartKind kind, Side side, int fromFrame) {
        return read(() -> {
            Series series = bench.snapshot().getValue().charts().plot(kind).series().stream()
                    .filter(each -> each.side() == side)
                    .findFirst()
                    .orElseThrow();
            return IntStream.range(fromFrame, fromFrame + 3)
                    .mapToDouble(series::at)
                    .toArray();
        });
    }

    Point2D pointIn(String id, double x, double y) {
        Node node = node(id);
        return read(() -> node.localToScreen(x, y));
    }

    void drag(MouseButton button, Point2D from, Point2D to) {
        robot.moveTo(from).press(button).moveTo(to).release(button);
        settle();
    }
}
