package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.GZIPOutputStream;
import lerpscope.io.setup.SetupFile;
import lerpscope.recording.ActorKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.simulation.world.PlayerInput;
import lerpscope.ui.model.demo.GuidedTour;
import lerpscope.ui.model.files.Prompts;
import lerpscope.ui.model.files.Saving;
import lerpscope.ui.model.tuning.PlaySession;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UndoAndSavingTest {
    private final ModelFixture app = new ModelFixture("hitstop");
    private final Workbench bench = app.bench;
    private final Saving saving = app.documents.saving;
    private boolean quit;

    @TempDir
    Path folder;

    @AfterEach
    void close() throws Exception {
        app.close();
    }

    private void tune(double millis) {
        bench.document.set(Side.A, Setting.HITSTOP_MS, millis);
    }

    private double tuned() {
        return bench.settings(Side.A).get(Setting.HITSTOP_MS);
    }

    private static double tunedIn(Path file) {
        return SetupFile.read(file).inWindow().a().get(Setting.HITSTOP_MS);
    }

    private void tryToQuit() {
        app.documents.quit(() -> quit = true);
        app.settle();
    }

    private Path saveAs(String name) {
        app.chosenFiles.add(folder.resolve(name));
        saving.saveAs(() -> {});
        app.settle();
        return folder.resolve(name);
    }

    @Test
    void aDragIsOneStepAndANewChangeEndsRedo() {
        bench.document.edits.beginDrag();
        tune(110);
        tune(120);
        bench.document.edits.endDrag();
        tune(130);
        bench.document.edits.undo();
        assertThat(bench.document.edits.undoable()).contains("Light hitstop of A, from 100 to 120");
        bench.document.edits.undo();
        assertThat(tuned()).isEqualTo(100);
        assertThat(app.title()).isEqualTo("Hitstop");
        bench.document.edits.redo();
        assertThat(app.title()).isEqualTo("Hitstop • edited");
        tune(140);
        assertThat(bench.document.edits.redoable()).isEmpty();
    }

    @Test
    void aStretchOfPlayingByHandIsOneStep() {
        String before = app.file();
        PlaySession play = new PlaySession(bench);
        play.toggle();
        for (PlayerInput.Key key : new PlayerInput.Key[] {PlayerInput.Key.RIGHT, PlayerInput.Key.BLINK}) {
            app.settle();
            bench.playback.seek(bench.playback.seconds() + 0.5);
            play.press(key);
        }
        bench.document.stopPlaying();
        String played = app.file();
        assertThat(played).contains("\"blink\"]");
        bench.document.edits.undo();
        assertThat(app.file()).isEqualTo(before);
        bench.document.edits.redo();
        assertThat(app.file()).isEqualTo(played);
    }

    @Test
    void theStoryButtonsAloneAreNotAskedAbout() {
        for (GuidedTour tour : GuidedTour.values()) {
            tour.show(bench, app.documents);
            app.settle();
        }
        tryToQuit();
        assertThat(quit).isTrue();
        assertThat(app.questions).isEmpty();
    }

    @Test
    void aTunedValueIsAskedAboutBeforeQuittingSwitchingOrOpening() {
        tune(80);
        bench.document.set(Side.A, Setting.FPS, 30.0);
        tryToQuit();
        GuidedTour.FIXED.show(bench, app.documents);
        app.documents.open(folder.resolve("other.toml"));
        app.settle();
        assertThat(app.questions).hasSize(3).containsOnly("Save Hitstop?");
        assertThat(quit).isFalse();
        assertThat(tuned()).isEqualTo(80);
    }

    @Test
    void quittingWaitsForASaveThatWorked() {
        tune(80);
        app.whenUnsaved = Prompts.UnsavedChanges.SAVE;
        tryToQuit();
        app.chosenFiles.add(folder.resolve("missing/mine.toml"));
        tryToQuit();
        assertThat(quit).isFalse();
        assertThat(bench.messages.current().getValue().failure()).isTrue();
        app.chosenFiles.add(folder.resolve("mine"));
        tryToQuit();
        assertThat(quit).isTrue();
        assertThat(tunedIn(folder.resolve("mine.toml"))).isEqualTo(80);
    }

    @Test
    void quittingDoesNotCutOffAFileThatIsBeingWritten() {
        app.chosenFiles.add(folder.resolve("mine.toml"));
        saving.saveAs(() -> {});
        tryToQuit();
        assertThat(quit).isFalse();
        tryToQuit();
        assertThat(quit).isTrue();
        assertThat(folder.resolve("mine.toml")).exists();
    }

    @Test
    void saveWritesToTheSameFileAndUndoGoesBackPastIt() {
        tune(80);
        Path file = saveAs("mine.toml");
        tune(60);
        saving.save(() -> {});
        app.settle();
        assertThat(tunedIn(file)).isEqualTo(60);
        assertThat(app.questions).isEmpty();
        bench.document.edits.undo();
        assertThat(tuned()).isEqualTo(80);
        assertThat(app.title()).isEqualTo("mine.toml • edited");
        bench.document.edits.redo();
        assertThat(app.title()).isEqualTo("mine.toml");
    }

    @Test
    void aFileThatAnotherProgramChangedIsNotSavedOverUnasked() throws IOException {
        Path file = saveAs("mine.toml");
        Files.writeString(file, "# A note.\n", StandardOpenOption.APPEND);
        tune(60);
        saving.save(() -> {});
        app.settle();
        assertThat(app.questions).singleElement().asString().contains("changed by another program");
        assertThat(file).content().endsWith("# A note.\n");
    }

    @Test
    void aFileThatCannotBeOpenedLeavesTheWorkAndItsHistory() throws IOException {
        tune(80);
        app.whenUnsaved = Prompts.UnsavedChanges.DISCARD;
        app.documents.open(Files.writeString(folder.resolve("broken.toml"), "fps = "));
        app.settle();
        assertThat(app.title()).isEqualTo("Hitstop • edited");
        bench.document.edits.undo();
        assertThat(tuned()).isEqualTo(100);
        assertThat(app.documents.recentFiles.list()).isEmpty();
    }

    @Test
    void aRecentFileOpensAsItWasSaved() {
        bench.scene.add(ActorKind.MONSTER);
        Path first = saveAs("first.toml");
        String saved = app.file();
        tune(60);
        Path second = saveAs("second.toml");
        assertThat(app.documents.recentFiles.list()).containsExactly(second, first);
        app.documents.open(first);
        app.settle();
        assertThat(app.file()).isEqualTo(saved);
        assertThat(bench.document.edits.undoable()).isEmpty();
        assertThat(app.documents.recentFiles.list()).containsExactly(first, second);
    }

    @Test
    void savingWhileAnotherScenarioIsOpeningLeavesTheOldFileAlone() throws IOException {
        tune(80);
        Path file = saveAs("mine.toml");
        String mine = Files.readString(file);
        app.documents.openBuiltIn("arena", () -> {});
        app.runUntil(bench.document.edits::isOpening);
        saving.save(() -> {});
        assertThat(app.message()).isEqualTo("Still opening arena. Nothing was written.");
        app.settle();
        assertThat(file).hasContent(mine);
        assertThat(app.title()).isEqualTo("Arena");
    }

    @Test
    void noFileIsAskedForWhileAnotherIsBeingRead() {
        app.documents.openBuiltIn("arena", () -> {});
        app.chosenFiles.add(folder.resolve("mine.toml"));
        saving.saveAs(() -> {});
        assertThat(app.chosenFiles).hasSize(1);
        assertThat(app.message()).startsWith("Still busy");
    }

    @Test
    void aCompressedSetupOpensAsASetup() throws IOException {
        tune(80);
        Path packed = folder.resolve("mine.toml.gz");
        try (OutputStream stream = new GZIPOutputStream(Files.newOutputStream(packed))) {
            Files.copy(saveAs("mine.toml"), stream);
        }
        app.documents.openBuiltIn("arena", () -> {});
        app.settle();
        app.documents.open(packed);
        app.settle();
        assertThat(bench.source().getValue().name()).isEqualTo("mine");
        assertThat(tuned()).isEqualTo(80);
    }

    /** A followed file that grows rewrites the history five times a second. */
    @Test
    void aDragStaysOneStepWhileTheHistoryIsRewritten() {
        bench.document.edits.beginDrag();
        tune(110);
        bench.document.edits.rewrite(version -> version);
        tune(120);
        assertThat(bench.document.edits.undoable()).contains("Light hitstop of A, from 100 to 120");
    }
}
