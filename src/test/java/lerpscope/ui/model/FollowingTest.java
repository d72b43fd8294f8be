package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.prefs.BackingStoreException;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.Assessment;
import lerpscope.document.GameRecording;
import lerpscope.document.follow.TwoWalkers;
import lerpscope.recording.FrameTimeline;
import lerpscope.settings.Side;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each step waits for what the window is handed, and never for a time. */
class FollowingTest {
    private final ModelFixture window = new ModelFixture("walk");
    private final Workbench bench = window.bench;

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void chooseFile() {
        file = folder.resolve("game.csv");
    }

    @AfterEach
    void close() throws BackingStoreException {
        window.close();
    }

    @Test
    void thePlayheadKeepsToTheNewestFrameUntilItIsMoved() throws IOException {
        open(TwoWalkers.csv(2, false));
        assertThat(status()).isEqualTo("Following game.csv");

        growTo(TwoWalkers.csv(3, false));
        until(() -> timeline(Side.A).endSeconds() > 2.9);
        assertThat(bench.playback.frame(Side.A)).isEqualTo(timeline(Side.A).size() - 1);

        bench.playback.scrub(1);
        growTo(TwoWalkers.csv(4, false));
        until(() -> timeline(Side.A).size() == 4 * TwoWalkers.FPS);
        assertThat(bench.playback.seconds()).isEqualTo(1);
        assertThat(status()).isEqualTo("Following game.csv");
    }

    @Test
    void framesThatAreBeingLookedAtStayWhileFindingsGoOn() throws IOException {
        open(TwoWalkers.csv(2, true));
        bench.playback.scrub(1);
        String faulty = TwoWalkers.csv(60, false);
        append(faulty.substring(faulty.indexOf("\n288,") + 1));

        until(() -> shows(Side.A, Cause.NO_INTERPOLATION));
        assertThat(bench.playback.seconds()).isEqualTo(1);
        assertThat(timeline(Side.A).startSeconds()).isZero();
    }

    @Test
    void showMeFetchesAMomentThatHasLeftTheStretch() throws IOException {
        open(TwoWalkers.csv(2, false));
        String sound = TwoWalkers.csv(60, true);
        append(sound.substring(sound.indexOf("\n288,") + 1));
        until(() -> timeline(Side.A).startSeconds() > 10
                && !bench.assessmentUpdater.busy().getValue());

        Assessment live = bench.assessmentUpdater.of(Side.A).orElseThrow();
        Finding finding = live.diagnosis().findings().get(0);
        FindingActions.showMe(bench, Side.A, live, finding);
        until(() -> bench.playback.seconds() < 2);
        assertThat(bench.playback.seconds()).isEqualTo(live.worstSeconds(finding));
    }

    @Test
    void anExportWaitsForAllFramesOfARunThatIsStillGoing() throws IOException {
        open(TwoWalkers.csv(2, true));
        growTo(TwoWalkers.csv(60, true));
        until(() -> timeline(Side.A).startSeconds() > 10);

        List<Integer> exported = new ArrayList<>();
        bench.following.withWholeRuns(() -> exported.add(timeline(Side.A).size()));
        until(() -> !exported.isEmpty());
        assertThat(exported).containsExactly(60 * TwoWalkers.FPS);
    }

    @Test
    void whenTheGameStartsAgainTheEarlierRunIsAAndTheNewOneB() throws IOException {
        open(TwoWalkers.csv(3, false));
        Files.writeString(file, TwoWalkers.csv(2, true));

        until(() -> game(Side.B) != null && timeline(Side.B).size() == 2 * TwoWalkers.FPS);
        until(() -> !bench.assessmentUpdater.busy().getValue());
        assertThat(timeline(Side.A).size()).isEqualTo(3 * TwoWalkers.FPS);
        assertThat(shows(Side.A, Cause.NO_INTERPOLATION)).isTrue();
        assertThat(shows(Side.B, Cause.NO_INTERPOLATION)).isFalse();
        assertThat(bench.playback.frame(Side.B)).isEqualTo(2 * TwoWalkers.FPS - 1);
        assertThat(window.title()).isEqualTo("game.csv (earlier) | game.csv");
    }

    @Test
    void aBadRowIsAMessageAndChangesNothing() throws IOException {
        open(TwoWalkers.csv(2, false));
        GameRecording opened = game(Side.A);
        append("288,2.0,120,other,oops,0,0,0,\n");

        until(() -> !window.message().isEmpty());
        assertThat(window.message()).contains("line 866", "\"oops\"");
        assertThat(game(Side.A)).isSameAs(opened);
        assertThat(status()).isEqualTo("Following game.csv, which has an error");
    }

    @Test
    void aFileWithOnlyItsHeaderOpensOnceItHasRows() throws IOException {
        open(TwoWalkers.csv(0, false));
        assertThat(status()).isEqualTo("Waiting for game.csv to be written");
        growTo(TwoWalkers.csv(1, false));
        until(() -> status().equals("Following game.csv"));
        assertThat(window.message()).isEmpty();
    }

    @Test
    void openingSomethingElseEndsIt() throws IOException {
        open(TwoWalkers.csv(1, false));
        window.documents.openBuiltIn("stop", () -> {});
        window.settle();
        assertThat(status()).isEmpty();
    }

    private void open(String csv) throws IOException {
        window.documents.open(Files.writeString(file, csv));
        window.settle();
    }

    private void growTo(String csv) throws IOException {
        append(csv.substring(Files.readString(file).length()));
    }

    private void append(String rows) throws IOException {
        Files.writeString(file, rows, StandardOpenOption.APPEND);
    }

    private void until(BooleanSupplier done) {
        window.runUntil(done);
    }

    private String status() {
        return bench.following.status().getValue();
    }

    private GameRecording game(Side side) {
        return bench.snapshot().getValue().source().game(side).orElse(null);
    }

    private FrameTimeline timeline(Side side) {
        return bench.snapshot().getValue().recording(side).timeline();
    }

    private boolean shows(Side side, Cause cause) {
        return bench.assessmentUpdater.of(side).stream()
                .flatMap(assessment -> assessment.diagnosis().findings().stream())
                .anyMatch(finding -> finding.cause() == cause);
    }

    @Test
    void theSelectionMovesOnWhenItsActorHasGone() throws IOException {
        open(TwoWalkers.csv(2, true));
        String first = bench.snapshot().getValue().charts().actorName();
        String longer = TwoWalkers.csv(3, true);

        append(longer.substring(longer.indexOf("\n288,") + 1).replaceAll("(?m)^.*the first.*\n", ""));

        until(() -> !bench.snapshot().getValue().charts().actorName().equals(first));
        assertThat(bench.snapshot().getValue().charts().actorName()).startsWith("two");
    }
}
