package lerpscope.ui.bars;

import javafx.animation.PauseTransition;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import lerpscope.settings.Decimals;
import lerpscope.ui.model.Jobs;
import lerpscope.ui.model.Judder;
import lerpscope.ui.model.Mode;
import lerpscope.ui.model.Sweeper;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.Worker;
import lerpscope.ui.widgets.Parts;
import org.controlsfx.control.StatusBar;

/** Target and shown frame rate, long work with its progress, and the main keys. */
public final class StatusLine extends StatusBar {
    /** Work that ends sooner than this would only flicker. */
    private static final Duration PATIENCE = Duration.millis(300);

    public StatusLine(Workbench bench, Judder judder, Jobs jobs, Sweeper sweeper) {
        setText("");
        setFocusTraversable(false);
        Label rate = Parts.named("rate", Parts.label("", "muted", "small"));
        Parts.watch(
                () -> {
                    double fps = bench.snapshot().getValue().fps();
                    String shown = Double.isNaN(judder.shownFps.get())
                            ? ""
                            : ", showing " + Decimals.fixed(judder.shownFps.get(), 1);
                    rate.setText("Target " + Decimals.upTo(fps, 1) + " fps"
                            + (bench.playback.playing.get() ? shown : ", paused"));
                },
                bench.snapshot(),
                judder.shownFps,
                bench.playback.playing);
        rate.setPrefWidth(220);
        getLeftItems()
                .addAll(
                        rate,
                        work("job", jobs.worker, jobs.title, jobs::cancel),
                        work("drawing", bench.drawing, new SimpleStringProperty("Drawing"), bench::cancelDrawing),
                        work(
                                "sweeping",
                                sweeper.worker,
                                new SimpleStringProperty("Sweeping"),
                                () -> bench.mode.set(Mode.WATCH)));
        getRightItems()
                .add(Parts.label(
                        "Space plays · ← → a frame · Shift+← → a tick · 1 clock · 2 interpolator · F1 help",
                        "muted",
                        "small"));
    }

    private static Node work(String id, Worker worker, ObservableValue<String> title, Runnable cancel) {
        Label text = Parts.label("", "small");
        text.textProperty().bind(title);
        ProgressBar bar = new ProgressBar(0);
        HBox row = Parts.row(
                text,
                bar,
                Parts.styled(
                        Parts.button("cancel-" + id, "Cancel", "Stops this work; nothing is lost.", cancel), "link"));
        PauseTransition wait = new PauseTransition(PATIENCE);
        wait.setOnFinished(event -> {
            bar.progressProperty().bind(worker.progress());
            Parts.show(row, true);
        });
        Parts.watch(
                () -> {
                    Parts.show(row, false);
                    // A bar with no known progress animates, even while hidden.
                    bar.progressProperty().unbind();
                    bar.setProgress(0);
                    wait.stop();
                    if (worker.busy().getValue()) {
                        wait.playFromStart();
                    }
                },
                worker.busy());
        return row;
    }
}
