package lerpscope.ui.model.files;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Consumer;
import lerpscope.document.GameRecording;
import lerpscope.document.RecordingPair;
import lerpscope.document.Source;
import lerpscope.settings.Domain;
import lerpscope.settings.Side;
import lerpscope.ui.model.FindingActions;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.view.WindowMode;

/** What a side's menu does: it puts a recording there, swaps the sides, goes back to the replay, or shifts B in time. */
public final class SideActions {
    private static final Domain.Range SHIFTS = Domain.Range.decimal(-86_400, 86_400);

    private final Workbench bench;
    private final Prompts prompts;
    private final RecordingFiles recordings;
    private final Consumer<Path> opened;

    SideActions(Workbench bench, Prompts prompts, RecordingFiles recordings, Consumer<Path> opened) {
        this.bench = bench;
        this.prompts = prompts;
        this.recordings = recordings;
        this.opened = opened;
    }

    private Source source() {
        return bench.source().getValue();
    }

    /** Empty unless both sides are a game's recordings. */
    public Optional<RecordingPair> pair() {
        return source() instanceof RecordingPair pair ? Optional.of(pair) : Optional.empty();
    }

    /** For while a game's recording is open. */
    public void chooseFor(Side side) {
        prompts.fileToOpen("Open a recording as " + side)
                .ifPresent(file -> recordings.read(file, game -> put(side, game)));
    }

    public boolean canRemap(Side side) {
        return source().game(side).flatMap(recordings::fileOf).isPresent();
    }

    /** Reads a side's file again, with other columns. */
    public void remap(Side side) {
        source().game(side).ifPresent(old -> recordings.readAgain(old, game -> put(side, game)));
    }

    /** The other side keeps its recording. Where that is a replay, it is now the replay of this one. */
    void put(Side side, GameRecording game) {
        Optional<GameRecording> other = source().game(side.other());
        show(
                other.<Source>map(kept -> side == Side.A ? recordings.pair(game, kept) : recordings.pair(kept, game))
                        .orElse(game),
                game);
    }

    /** What is B becomes A. */
    void putAfterB(GameRecording game) {
        show(source().game(Side.B).<Source>map(b -> recordings.pair(b, game)).orElse(game), game);
    }

    private void show(Source changed, GameRecording added) {
        recordings.fileOf(added).ifPresent(opened);
        // A range would hide what the new recording shows outside it, and make a fault seem gone.
        bench.playback.selection.set(Optional.empty());
        bench.view.mode.set(WindowMode.MEASURE);
        bench.document.changeSides(changed);
        bench.drawing.whenDrawn(() -> {
            bench.framing.startOver();
            FindingActions.showFirstOnceKnown(bench);
        });
    }

    /** A replay has no place as A. */
    public boolean canSwap() {
        return source().isSimulated() || pair().isPresent();
    }

    public void swap() {
        Source now = source();
        if (now.isSimulated()) {
            bench.document.changeSides(now.with(Side.A, now.settings(Side.B)).with(Side.B, now.settings(Side.A)));
        } else {
            pair().ifPresent(pair -> bench.document.changeSides(pair.swapped()));
        }
    }

    /** Leaves one of two recordings, as A, with its replay as B. */
    public void showWithReplay(Side side) {
        source().game(side).ifPresent(bench.document::changeSides);
    }

    /** Takes seconds as they were typed, and tells whether it could. If not, the window says why. */
    public boolean enterShift(String typed) {
        return bench.messages.attempt(() -> shiftTo(SHIFTS.parse("Shift", typed.replace(',', '.'))));
    }

    /** By some of B's frames. */
    public void nudge(int frames) {
        pair().ifPresent(pair -> {
            double fps = pair.b().recorded().timeline().fps();
            shiftTo(pair.shiftSeconds() + (fps > 0 ? frames / fps : 0));
        });
    }

    /** Shifts B so that it starts at the playhead. */
    public void startAtPlayhead() {
        pair().ifPresent(pair -> shiftTo(bench.playback.playhead.get().seconds()
                - pair.a().recorded().timeline().startSeconds()));
    }

    private void shiftTo(double seconds) {
        pair().ifPresent(pair -> bench.document.change(pair.shifted(seconds)));
    }
}
