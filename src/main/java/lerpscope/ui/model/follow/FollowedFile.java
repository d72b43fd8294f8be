package lerpscope.ui.model.follow;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import lerpscope.document.Assessment;
import lerpscope.document.GameRecording;
import lerpscope.document.RecordingPair;
import lerpscope.document.Source;
import lerpscope.document.follow.FileFollower;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.background.Background;
import lerpscope.ui.model.background.Poller;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.document.SnapshotUpdater;
import lerpscope.ui.model.messages.FlagsAsControls;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.messages.UserMessage;
import lerpscope.ui.model.playback.Playback;
import org.jspecify.annotations.Nullable;

/** Puts what a follower finds in one file on screen. */
final class FollowedFile {
    /** A moment that the user has asked to see, and what to do once its frames are drawn. */
    private record PendingSeek(double seconds, Runnable action) {}

    private final FollowedFiles following;
    private final OpenDocument document;
    private final SnapshotUpdater drawing;
    private final Playback playback;
    private final Messages messages;
    private final FileFollower follower;
    private final Poller poller;
    private LiveView view;

    /** The follower's latest. The window has older frames while the user looks at those. */
    private GameRecording newest;

    private volatile double standingLimit;
    private boolean awaitsDrawing;
    private boolean keepsAllFrames;
    private @Nullable PendingSeek pendingSeek;
    private UserMessage problem = UserMessage.NONE;

    /** Whether B was lined up with A by a stretch that may not have been its first. */
    private boolean isLinedUpByStretch;

    FollowedFile(
            FollowedFiles following,
            OpenDocument document,
            SnapshotUpdater drawing,
            Playback playback,
            Messages messages,
            Background background,
            FileFollower follower,
            GameRecording opened) {
        this.following = following;
        this.document = document;
        this.drawing = drawing;
        this.playback = playback;
        this.messages = messages;
        this.follower = follower;
        newest = opened;
        view = following.newLiveView();
        standingLimit = document.settings(Side.A).get(Setting.STANDING_LIMIT);
        poller = new Poller(background);
        poller.start(() -> reportingFailure(
                () -> follower.look(standingLimit).ifPresent(update -> poller.deliver(() -> show(update)))));
    }

    private void reportingFailure(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | OutOfMemoryError failure) {
            UserMessage told = new UserMessage(
                    FlagsAsControls.in(UserError.describe(failure)) + " What is open stays as it was.", true);
            poller.deliver(() -> {
                pendingSeek = null;
                if (!told.equals(problem)) {
                    problem = told;
                    messages.show(told);
                }
                following.describe();
            });
        }
    }

    static Optional<Side> sideOf(GameRecording run, Source source) {
        return Stream.of(Side.values())
                .filter(side -> source.game(side)
                        .filter(game -> game.run().equals(run.run()))
                        .isPresent())
                .findFirst();
    }

    Path file() {
        return follower.file();
    }

    boolean follows(GameRecording game) {
        return game.run().equals(newest.run());
    }

    Optional<Side> side() {
        return sideOf(newest, document.source().getValue());
    }

    /** Whether the run is neither on screen nor on its way there. */
    boolean isClosed() {
        return side().isEmpty()
                && sideOf(newest, drawing.snapshot().getValue().source()).isEmpty();
    }

    private Optional<GameRecording> gameOn(Side side) {
        return document.source().getValue().game(side);
    }

    boolean isWriting() {
        return newest.live() != null && problem.equals(UserMessage.NONE);
    }

    String status() {
        String name = String.valueOf(follower.file().getFileName());
        if (!problem.equals(UserMessage.NONE)) {
            return "Following " + name + ", which has an error";
        }
        return "Following " + name + (isWriting() ? " as the game writes it" : "");
    }

    void learn(Assessment assessment) {
        poller.betweenLooks(() -> follower.learn(assessment));
    }

    private void show(FileFollower.Update update) {
        Optional<Side> side = side();
        if (side.isEmpty()) {
            return;
        }
        if (messages.current().getValue().equals(problem)) {
            messages.dismiss();
        }
        problem = UserMessage.NONE;
        boolean isNewRun = !follows(update.run());
        newest = update.run();
        keepsAllFrames &= !isNewRun && !playback.keepsToNewest.get();
        if (isNewRun) {
            // The earlier run keeps what the user set and marked on it.
            GameRecording shown = gameOn(side.get()).orElseThrow();
            startRun(update.lastRun()
                    .map(last -> last.run().equals(shown.run()) ? shown.updatedWith(last) : last)
                    .orElse(shown));
        } else if (newest.live() != null && lacks(newest, side.get(), earliestWanted())) {
            update(gameOn(side.get()).orElseThrow().withLive(newest.live()));
        } else {
            update(newest);
            lineUpOnceWhole();
        }
    }

    private void startRun(GameRecording last) {
        String name = newest.fileName();
        RecordingPair pair = RecordingPair.of(last.named(name + " (earlier)").withLive(null), newest);
        view = following.newLiveView();
        pendingSeek = null;
        isLinedUpByStretch = newest.live() != null;
        playback.selection.set(Optional.empty());
        replace(pair.with(Side.A, document.settings(Side.A)));
        playback.keepsToNewest.set(true);
        messages.tell("The game has started " + name + " again. A is the earlier run, and B is the new one.");
    }

    private void lineUpOnceWhole() {
        if (isLinedUpByStretch && newest.live() == null && document.source().getValue() instanceof RecordingPair pair) {
            isLinedUpByStretch = false;
            RecordingPair linedUp = RecordingPair.of(pair.a(), pair.b());
            if (pair.shiftSeconds() == 0 && !linedUp.equals(pair)) {
                replace(linedUp);
            }
        }
    }

    /** Undo starts afresh, or it would keep every run of a long day in memory. */
    private void replace(RecordingPair pair) {
        awaitsDrawing = true;
        document.changeSides(pair);
        document.edits.startFrom(pair);
    }

    private void update(GameRecording run) {
        awaitsDrawing = true;
        document.update(run);
    }

    /** The frames that the user is looking at are never taken away. */
    private double earliestWanted() {
        if (keepsAllFrames) {
            return Double.NEGATIVE_INFINITY;
        }
        if (pendingSeek != null) {
            return pendingSeek.seconds;
        }
        double playhead = playback.keepsToNewest.get() ? Double.POSITIVE_INFINITY : playback.seconds();
        return Math.min(playhead, playback.selection.get().map(TimeSpan::from).orElse(playhead));
    }

    /** Whether a time of the playhead is before a stretch, and not merely before the run. */
    private boolean lacks(GameRecording stretch, Side side, double seconds) {
        double own = seconds - document.source().getValue().offsetNanos(side) / 1e9;
        return stretch.lacksItsStart() && own < stretch.recorded().timeline().startSeconds();
    }

    boolean lacksFramesAt(double seconds) {
        return side().flatMap(side ->
                        drawing.snapshot().getValue().source().game(side).filter(drawn -> lacks(drawn, side, seconds)))
                .isPresent();
    }

    /** Until the playhead is sent to the newest frame again. */
    void keepAllFrames() {
        if (isWriting()) {
            keepsAllFrames = true;
            playback.keepsToNewest.set(false);
        }
    }

    void readBackTo(double seconds, Runnable action) {
        PendingSeek own = new PendingSeek(seconds, action);
        Object run = newest.run();
        pendingSeek = own;
        poller.betweenLooks(() -> reportingFailure(() -> {
            GameRecording soFar = follower.readAllSoFar(Progress.NONE);
            poller.deliver(() -> {
                if (own.equals(pendingSeek) && soFar.run().equals(run)) {
                    update(soFar.withLive(newest.live()));
                }
            });
        }));
    }

    void goToNewest() {
        if (isWriting()) {
            side().ifPresent(playback::goToNewest);
            update(newest);
        }
    }

    void drawn() {
        standingLimit = document.settings(Side.A).get(Setting.STANDING_LIMIT);
        Source shown = drawing.snapshot().getValue().source();
        Side side = sideOf(newest, shown).orElse(null);
        if (!awaitsDrawing || side == null) {
            return;
        }
        awaitsDrawing = !shown.equals(document.source().getValue());
        GameRecording drawn = shown.game(side).orElseThrow();
        PendingSeek asked = pendingSeek;
        if (asked == null) {
            view.keepUp(side, drawn);
        } else if (!lacks(drawn, side, asked.seconds)) {
            pendingSeek = null;
            asked.action.run();
        }
    }

    void close() {
        poller.close(follower::close);
    }
}
