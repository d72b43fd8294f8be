package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.prefs.BackingStoreException;
import lerpscope.Call;
import lerpscope.Run;
import lerpscope.analysis.Selection;
import lerpscope.analysis.ShownHit;
import lerpscope.document.ComparedHits;
import lerpscope.io.setup.SetupFile;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.recording.Figure;
import lerpscope.recording.Figures;
import lerpscope.recording.HitKind;
import lerpscope.report.handover.HandOver;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.HistoryCache;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A designer tunes hits on a game's recording, and keeps and hands over the values. */
class HitsOnARecordingTest {
    private final ModelFixture model = new ModelFixture("fight");
    private final Workbench bench = model.bench;

    @TempDir
    Path folder;

    @AfterEach
    void close() throws BackingStoreException {
        model.close();
    }

    private void openExportOf(String run) {
        Path file = folder.resolve("game.csv");
        assertThat(Call.line("run " + run + " --out", file).status()).isZero();
        model.documents.open(file);
        model.settle();
    }

    private List<ShownHit> hitsInB() {
        model.settle();
        return new ComparedHits(bench.snapshot().getValue()).of(Side.B);
    }

    private void markAHeavyHit() {
        openExportOf("walk --fps 60 --seconds 4");
        bench.playback.scrub(2);
        bench.hitMarks.mark(HitKind.HEAVY);
    }

    @Test
    void aMarkedHitFreezesFlashesAndShakesWithTheValuesOfTheScene() {
        markAHeavyHit();
        ShownHit hit = hitsInB().get(0);
        Figure figure = new Figures(hit.recording()).of(hit.victim(), hit.frame());

        assertThat(hit.seconds()).isCloseTo(2, within(0.05));
        // Five frames for a heavy hit in the fight's side B, and two more for its victim.
        assertThat(hit.victim().frozen().cardinality()).isEqualTo(7);
        assertThat(figure.secondsSinceHurt()).isLessThan(0.05);
        // The walker goes at 1.6 units a second, where a scene's walk is 4.
        assertThat(figure.shake().length()).isCloseTo(0.12 * 0.4, within(1e-3));
        assertThat(bench.snapshot().getValue().recording(Side.A).frozenFrames().isEmpty())
                .isTrue();
    }

    @Test
    void loggedHitsAreLightUntilTheyAreGivenAKindAndCanBeRemovedAndUndone() {
        openExportOf("fight --fps 60 --seconds 3 --hitstop-ms 0");
        ShownHit first = hitsInB().get(0);
        int count = hitsInB().size();
        assertThat(List.of(first.attack().attacker(), first.attack().victim())).containsExactly("player", "brute");

        bench.playback.scrub(first.seconds());
        bench.hitMarks.mark(HitKind.KILL);
        assertThat(hitsInB()).hasSize(count).first().matches(hit -> hit.attack().kind() == HitKind.KILL);

        bench.hitMarks.remove();
        assertThat(hitsInB()).hasSize(count - 1);
        bench.document.edits.undo();
        assertThat(hitsInB()).hasSize(count);
    }

    @Test
    void theValuesAreSavedAndOpenWithTheirRecordingAfterBothAreMoved() throws IOException {
        markAHeavyHit();
        bench.document.set(Side.B, Setting.VICTIM_SHAKE_HEAVY, OptionalDouble.of(0.3));
        model.settle();
        byte[] drawn = Run.csv(bench.snapshot().getValue().recording(Side.B));
        assertThat(model.title()).isEqualTo("game.csv • edited");

        model.chosenFiles.add(folder.resolve("values"));
        model.documents.saving.save(() -> {});
        model.settle();
        assertThat(model.title()).isEqualTo("game.csv");

        Path moved = Files.createDirectory(folder.resolve("moved"));
        Files.move(folder.resolve("values.toml"), moved.resolve("values.toml"));
        model.documents.open(moved.resolve("values.toml"));
        model.settle();
        assertThat(model.message()).contains("game.csv, which is not there");

        Files.copy(folder.resolve("game.csv"), moved.resolve("game.csv"));
        model.documents.openBuiltIn("walk", () -> {});
        model.settle();
        model.documents.open(moved.resolve("values.toml"));
        model.settle();
        assertThat(Run.csv(bench.snapshot().getValue().recording(Side.B))).isEqualTo(drawn);
    }

    @Test
    void aRunInTheTemporaryFolderIsSavedBesideItsValuesOnce() throws IOException {
        Path run = Files.createTempFile("lerpscope-", ".csv");
        Call.line("run walk --fps 60 --seconds 4 --force --out", run);
        model.documents.open(run);
        model.settle();
        model.chosenFiles.add(folder.resolve("values.toml"));
        for (HitKind kind : List.of(HitKind.HEAVY, HitKind.KILL)) {
            bench.playback.scrub(2);
            bench.hitMarks.mark(kind);
            model.settle();
            model.documents.saving.save(() -> {});
            model.settle();
        }
        assertThat(folder.resolve("values.csv")).hasSameBinaryContentAs(run);
        Files.delete(run);
        assertThat(folder.resolve("values.toml")).content().contains("values.csv", "kill");
    }

    private String exportedB(String name) throws IOException {
        model.settle();
        model.chosenFiles.add(folder.resolve(name));
        model.exports.csv(List.of(Side.B), Selection.ALL);
        model.settle();
        return Files.readAllLines(folder.resolve(name)).get(1);
    }

    @Test
    void anExportNamesNoCommandThatWouldMakeAnotherFile() throws IOException {
        model.chosenFiles.add(folder.resolve("mine.toml"));
        bench.scene.mute("runner", true);
        model.settle();
        model.documents.saving.save(() -> {});
        assertThat(exportedB("saved.csv")).contains(": run mine.toml");
        bench.scene.mute("runner", false);
        assertThat(exportedB("edited.csv")).contains(": made in the window");
        bench.document.edits.undo();
        assertThat(exportedB("undone.csv")).contains(": run mine.toml");
        markAHeavyHit();
        assertThat(exportedB("marked.csv")).contains(": made in the window");
    }

    @Test
    void leavingAsksAboutHitsThatAreNotSaved() {
        markAHeavyHit();
        model.settle();

        model.documents.newScene();

        assertThat(model.questions).containsExactly("Save game.csv?");
    }

    private String handOver(List<Side> sides) throws IOException {
        model.settle();
        model.chosenFiles.add(folder.resolve("hit.gif"));
        model.exports.handOver(
                new HandOver(bench.snapshot().getValue(), sides, new TimeSpan(1.8, 2.2), LengthUnit.UNITS));
        model.settle();
        return Files.readString(folder.resolve("hit.txt"));
    }

    @Test
    void aReplayIsHandedOverWithItsValuesAndNoCommand() throws IOException {
        markAHeavyHit();

        assertThat(handOver(List.of(Side.B)))
                .contains("Hitstop for game.csv", "83.34 ms", "ticks 20 times")
                .doesNotContain("lerpscope ");
    }

    @Test
    void anEditedSceneIsHandedOverWithTheSetUpThatItsCommandsName() throws IOException {
        bench.scene.mute("runner", true);

        String values = handOver(List.of(Side.A, Side.B));

        assertThat(values)
                .contains("lerpscope run hit-setup.toml --side a", "lerpscope run hit-setup.toml --side b")
                .doesNotContain("edited");
        assertThat(Run.csv(new HistoryCache()
                        .recording(
                                SetupFile.read(folder.resolve("hit-setup.toml")).setup(), Side.B)))
                .isEqualTo(Run.csv(bench.snapshot().getValue().recording(Side.B)));
    }
}
