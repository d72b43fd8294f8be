package lerpscope.ui.model.files;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.FileErrors;
import lerpscope.io.engines.run.Game;
import lerpscope.io.engines.run.RecordedRun;
import lerpscope.io.engines.run.RunEnd;
import lerpscope.io.engines.run.RunOptions;
import lerpscope.ui.model.background.Background;
import lerpscope.ui.model.background.Job;
import lerpscope.ui.model.background.Poller;
import lerpscope.ui.model.messages.FlagsAsControls;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.preferences.UserPreferences;
import org.jspecify.annotations.Nullable;

/** Runs the user's game and follows its recording, and after a fix repeats the same play beside it. */
public final class GameRuns {
    /** With less, the file may not yet have two whole frames. */
    private static final long BYTES_TO_SHOW = 20_000;

    /** One play of one game, with the folder that holds it and its runs. */
    private record Play(GameChoice game, Path folder) {
        Path input() {
            return folder.resolve("play.jsonl");
        }
    }

    public final Job job;

    private final Background background;
    private final Messages messages;
    private final Prompts prompts;
    private final UserPreferences preferences;
    private final BiConsumer<Path, Boolean> show;
    private final ObjectProperty<Optional<Play>> played = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<Boolean> hasAPlay = played.map(Optional::isPresent);
    private @Nullable Poller waitingToShow;
    private int runs;

    /** @param show opens a recording, and is told whether to set it beside the one that is open */
    GameRuns(
            Background background,
            Messages messages,
            Prompts prompts,
            UserPreferences preferences,
            BiConsumer<Path, Boolean> show) {
        this.background = background;
        this.messages = messages;
        this.prompts = prompts;
        this.preferences = preferences;
        this.show = show;
        job = background.newJob();
    }

    public ObservableValue<Boolean> hasAPlay() {
        return hasAPlay;
    }

    public boolean isIdle() {
        return !job.busy().getValue();
    }

    public void chooseAndRecord() {
        prompts.game(GameChoice.lastIn(preferences))
                .ifPresent(game -> messages.attempt(() -> {
                    game.keepIn(preferences);
                    RunOptions options = game.options();
                    Play play = new Play(game, newFolder());
                    runs = 0;
                    played.set(Optional.empty());
                    messages.tell("Play until you have seen the jitter, then close the game.");
                    run(play, options.saving(play.input()));
                }));
    }

    public void runAgain() {
        played.get().ifPresent(play -> {
            messages.tell("The game plays itself as you played it. Leave its keys and mouse alone.");
            run(play, play.game.options().repeating(play.input()));
        });
    }

    /** What was recorded until now stays open. */
    public void stop() {
        job.cancel();
        stopWaiting();
    }

    private static Path newFolder() {
        try {
            return Files.createTempDirectory("lerpscope-runs-");
        } catch (IOException failure) {
            throw new UserError("Cannot make a temporary folder: " + failure.getMessage(), failure);
        }
    }

    private void run(Play play, RunOptions options) {
        Path file = play.folder.resolve("run-" + ++runs + ".csv");
        Path output = play.folder.resolve("run-" + runs + ".log");
        Runnable showIt = () -> {
            if (stopWaiting()) {
                played.set(Optional.of(play));
                show.accept(file, options.input().isPresent());
            }
        };
        Poller poller = new Poller(background);
        waitingToShow = poller;
        poller.start(() -> {
            if (file.toFile().length() > BYTES_TO_SHOW) {
                poller.deliver(showIt);
            }
        });
        job.start(
                progress -> record(play.game, options, file, output),
                run -> {
                    showIt.run();
                    tellOf(run.end(), output);
                },
                error -> {
                    stopWaiting();
                    messages.fail(FlagsAsControls.in(error.reason()) + whereTheOutputIs(output));
                });
    }

    private static RecordedRun record(GameChoice choice, RunOptions options, Path file, Path output) {
        try (PrintWriter log = new PrintWriter(Files.newBufferedWriter(output), true);
                Game game = choice.open(log::println)) {
            RecordedRun run = RecordedRun.of(game, options, file, log::println);
            if (file.toFile().length() <= BYTES_TO_SHOW) {
                run.read(Progress.NONE);
            }
            return run;
        } catch (IOException failure) {
            throw FileErrors.writing(output, failure);
        }
    }

    private void tellOf(RunEnd end, Path output) {
        end.error()
                .map(error -> FlagsAsControls.in(error) + whereTheOutputIs(output))
                .or(() -> end.drift().map(drift -> "The run has drifted from what you played. " + drift))
                .ifPresentOrElse(
                        messages::fail,
                        () -> messages.tell("The game has ended. After a fix, Run again repeats this play."));
    }

    private static String whereTheOutputIs(Path output) {
        return output.toFile().length() == 0 ? "" : " The game's output is in " + output + ".";
    }

    /** Returns whether a run was waiting to be shown. */
    private boolean stopWaiting() {
        Poller poller = waitingToShow;
        waitingToShow = null;
        if (poller != null) {
            poller.close(() -> {});
        }
        return poller != null;
    }
}
