package lerpscope.ui.bars;

import javafx.animation.PauseTransition;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import lerpscope.settings.Decimals;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.background.Job;
import lerpscope.ui.model.files.FileJobs;
import lerpscope.ui.model.files.GameRuns;
import lerpscope.ui.model.playback.DisplayJudderMonitor;
import lerpscope.ui.model.tuning.SweepUpdater;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.widgets.Widgets;

/** Target and shown frame rate, long work with its progress, and messages: here they cover no picture, chart or handle. */
public final class StatusLine extends HBox {
    /** Work that ends sooner than this would only flicker. */
    private static final Duration PATIENCE = Duration.millis(300);

    public StatusLine(
            Workbench bench, DisplayJudderMonitor judder, FileJobs jobs, GameRuns games, SweepUpdater sweepUpdater) {
        super(8);
        getStyleClass().add("status-line");
        Label rate = Widgets.named("rate", Widgets.label("", "muted", "small"));
        Widgets.watch(
                () -> {
                    double fps = bench.snapshot().getValue().fps();
                    String shown = Double.isNaN(judder.shownFps.get())
                            ? ""
                            : ", showing " + Decimals.fixed(judder.shownFps.get(), 1);
                    rate.setText("Target " + Decimals.upTo(fps, 1) + " fps"
                            + (bench.playback.playing.get()
                                    ? shown
                                    : bench.following.isWriting().getValue() ? "" : ", paused"));
                },
                bench.snapshot(),
                judder.shownFps,
                bench.playback.playing,
                bench.following.isWriting());
        Widgets.rigid(rate).setPrefWidth(200);
        getChildren()
                .addAll(
                        rate,
                        new FollowStatus(bench.playback, bench.following),
                        runningGame(games),
                        work("job", jobs.job, jobs.title, jobs::cancel),
                        work("drawing", bench.drawing.job, new SimpleStringProperty("Drawing"), bench.drawing::cancel),
                        work(
                                "sweeping",
                                sweepUpdater.job,
                                new SimpleStringProperty("Sweeping"),
                                () -> bench.view.mode.set(WindowMode.MEASURE)));
        getChildren().add(Widgets.growing(new Notices(bench.playback, bench.view, bench.messages, judder)));
    }

    /** It has no progress bar, whose animation would take time from the game. */
    private static Node runningGame(GameRuns games) {
        Button stop = Widgets.button(
                "stop-game", "End the game", "Ends the game. What was recorded stays open.", games::stop);
        Node row = Widgets.rigid(Widgets.row(Widgets.styled(stop, "link")));
        Widgets.watch(() -> Widgets.show(row, !games.isIdle()), games.job.busy());
        return row;
    }

    private static Node work(String id, Job job, ObservableValue<String> title, Runnable cancel) {
        HBox row = Widgets.rigid(Widgets.row());
        DoubleProperty progress = new SimpleDoubleProperty();
        PauseTransition wait = new PauseTransition(PATIENCE);
        wait.setOnFinished(event -> {
            // Its controls are made when first needed, to keep the start quick.
            if (row.getChildren().isEmpty()) {
                Label text = Widgets.label("", "small");
                text.textProperty().bind(title);
                ProgressBar bar = new ProgressBar();
                bar.progressProperty().bind(progress);
                Button stop = Widgets.button("cancel-" + id, "Cancel", "Stops this work; nothing is lost.", cancel);
                row.getChildren().addAll(text, bar, Widgets.styled(stop, "link"));
            }
            progress.bind(job.progress());
            Widgets.show(row, true);
        });
        Widgets.watch(
                () -> {
                    Widgets.show(row, false);
                    // A bar with no known progress animates, even while hidden.
                    progress.unbind();
                    progress.set(0);
                    wait.stop();
                    if (job.busy().getValue()) {
                        wait.playFromStart();
                    }
                },
                job.busy());
        return row;
    }
}
