package lerpscope.ui.model.follow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.Assessment;
import lerpscope.document.GameRecording;
import lerpscope.document.Source;
import lerpscope.document.follow.FileFollower;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.follow.FileStamp;
import lerpscope.io.follow.GrowingFile;
import lerpscope.ui.model.background.Background;
import lerpscope.ui.model.background.Poller;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.document.SnapshotUpdater;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.model.view.ViewFraming;
import org.jspecify.annotations.Nullable;

/** Follows the file of each recording that is open, and waits for one that a game has yet to write. */
public final class FollowedFiles {
    private record Opened(GameRecording game, FileFollower follower) {}

    private final OpenDocument document;
    private final SnapshotUpdater drawing;
    private final Playback playback;
    private final ViewFraming framing;
    private final Messages messages;
    private final Background background;
    private final List<Opened> unshown = new ArrayList<>();
    private final List<FollowedFile> files = new ArrayList<>();
    private final StringProperty status = new SimpleStringProperty("");
    private final BooleanProperty isWriting = new SimpleBooleanProperty();
    private final BooleanProperty isWaiting = new SimpleBooleanProperty();
    private @Nullable Poller waiting;
    private String awaitedName = "";

    public FollowedFiles(
            OpenDocument document,
            SnapshotUpdater drawing,
            Playback playback,
            ViewFraming framing,
            Messages messages,
            Background background) {
        this.document = document;
        this.drawing = drawing;
        this.playback = playback;
        this.framing = framing;
        this.messages = messages;
        this.background = background;
        drawing.afterEachDrawing(this::drawn);
    }

    /** Empty where no file is followed or waited for. */
    public ObservableValue<String> status() {
        return status;
    }

    /** Whether a game is adding to a file that is open. */
    public ObservableValue<Boolean> isWriting() {
        return isWriting;
    }

    public ObservableValue<Boolean> isWaiting() {
        return isWaiting;
    }

    /** Empty for a recording whose file is not followed. */
    public Optional<Path> fileOf(GameRecording game) {
        return files.stream()
                .filter(file -> file.follows(game))
                .map(FollowedFile::file)
                .findFirst();
    }

    /** Takes over the follower that opened a recording. It runs for as long as that is on a side. */
    public void onceShown(GameRecording game, FileFollower follower) {
        stopWaiting();
        if (FileStamp.of(follower.file()).isPresent()) {
            unshown.add(new Opened(game, follower));
        }
        // At most two are opened together. An older one was read, and then the user cancelled showing it.
        if (unshown.size() > 2) {
            unshown.remove(0);
        }
    }

    private void startThoseShown() {
        Source shown = drawing.snapshot().getValue().source();
        for (Opened opened : List.copyOf(unshown)) {
            if (FollowedFile.sideOf(opened.game, shown).isPresent()) {
                unshown.remove(opened);
                Path path = opened.follower.file().toAbsolutePath();
                files.stream()
                        .filter(file -> file.file().toAbsolutePath().equals(path))
                        .toList()
                        .forEach(this::remove);
                files.add(new FollowedFile(
                        this, document, drawing, playback, messages, background, opened.follower, opened.game));
                playback.keepsToNewest.set(true);
            }
        }
    }

    LiveView newLiveView() {
        return new LiveView(drawing, playback, framing);
    }

    /** Hands the measures of a run to its follower, which then has no need to measure those frames again. */
    public void learn(Assessment assessment) {
        files.forEach(file -> file.learn(assessment));
    }

    private void remove(FollowedFile file) {
        files.remove(file);
        file.close();
    }

    /** The same reading. Where it fails on a file that a game may have only just begun, a change leads to another try. */
    public <T> Function<Progress, T> orWaitFor(Path file, Runnable tryAgain, Function<Progress, T> reading) {
        return progress -> {
            Optional<FileStamp> before = FileStamp.of(file);
            try {
                return reading.apply(progress);
            } catch (UserError refused) {
                if (GrowingFile.looksUnfinished(file)) {
                    background.deliver(() -> waitFor(file, before, tryAgain));
                }
                throw refused;
            }
        };
    }

    private void waitFor(Path file, Optional<FileStamp> refused, Runnable tryAgain) {
        stopWaiting();
        Poller poller = new Poller(background);
        waiting = poller;
        awaitedName = String.valueOf(file.getFileName());
        poller.start(() -> {
            if (FileStamp.of(file).isPresent() && !FileStamp.of(file).equals(refused)) {
                poller.deliver(() -> {
                    stopWaiting();
                    tryAgain.run();
                });
            }
        });
        describe();
    }

    public void stopWaiting() {
        if (waiting != null) {
            waiting.close(() -> {});
            waiting = null;
            describe();
        }
    }

    public void goToNewest() {
        playback.selection.set(Optional.empty());
        files.forEach(FollowedFile::goToNewest);
    }

    /** Runs an action once the frames at a time of the playhead are on screen. Those that have left a stretch are read again. */
    public void withFramesAt(double seconds, Runnable action) {
        files.stream()
                .filter(file -> file.lacksFramesAt(seconds))
                .findFirst()
                .ifPresentOrElse(file -> file.readBackTo(seconds, () -> withFramesAt(seconds, action)), action);
    }

    /** For an export or a report, which must never hold only the newest stretch without having been asked to. */
    public void withWholeRuns(Runnable action) {
        files.forEach(FollowedFile::keepAllFrames);
        withFramesAt(Double.NEGATIVE_INFINITY, action);
    }

    private void drawn() {
        startThoseShown();
        files.stream().filter(FollowedFile::isClosed).toList().forEach(this::remove);
        List.copyOf(files).forEach(FollowedFile::drawn);
        describe();
    }

    void describe() {
        isWaiting.set(waiting != null);
        isWriting.set(files.stream().anyMatch(FollowedFile::isWriting));
        status.set(
                waiting != null
                        ? "Waiting for " + awaitedName + " to be written"
                        : files.stream()
                                .reduce((first, second) -> first.isWriting() ? first : second)
                                .map(FollowedFile::status)
                                .orElse(""));
    }

    public void close() {
        stopWaiting();
        List.copyOf(files).forEach(this::remove);
    }
}
