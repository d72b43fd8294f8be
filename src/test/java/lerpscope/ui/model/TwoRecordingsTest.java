package lerpscope.ui.model;

import static lerpscope.game.Playthrough.Drawn.CORRECTLY;
import static lerpscope.game.Playthrough.Drawn.SLIDING;
import static lerpscope.game.Playthrough.Drawn.UNBLENDED;
import static lerpscope.game.Playthrough.TELEPORTS;
import static lerpscope.game.Playthrough.WALKS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.prefs.BackingStoreException;
import lerpscope.diagnosis.Checked;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.Assessment;
import lerpscope.document.SideCaptions;
import lerpscope.game.Playthrough;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.settings.Side;
import lerpscope.ui.model.files.Prompts;
import lerpscope.ui.model.files.SideActions;
import lerpscope.ui.model.playback.Playback;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TwoRecordingsTest {
    private final ModelFixture app = new ModelFixture("walk");
    private final Workbench bench = app.bench;
    private final Playback playback = bench.playback;
    private final SideActions sides = app.documents.sides;

    @TempDir
    Path folder;

    private Path before;
    private Path after;

    @BeforeEach
    void compareTwoRuns() throws IOException {
        before = new Playthrough(50, 4).with("Player", WALKS, UNBLENDED).writeTo(folder.resolve("before.csv"));
        after = new Playthrough(125, 6)
                .clockFrom(900)
                .with("Player", WALKS, CORRECTLY)
                .with("Imp", TELEPORTS, SLIDING)
                .writeTo(folder.resolve("after.csv"));
        app.documents.compare(before, after);
        settle();
        playback.playing.set(false);
    }

    @AfterEach
    void close() throws BackingStoreException {
        app.close();
    }

    private void settle() {
        app.settle();
        app.runUntil(() -> !bench.drawing.busy().getValue()
                && !bench.assessmentUpdater.busy().getValue());
    }

    private List<Integer> frames() {
        return List.of(playback.frame(Side.A), playback.frame(Side.B));
    }

    private Assessment assessment(Side side) {
        return bench.assessmentUpdater.of(side).orElseThrow();
    }

    @Test
    void eachSideShowsItsOwnFrameAndTheLongerOnePlaysToItsEnd() {
        assertThat(playback.whole()).isEqualTo(new TimeSpan(0, 6));
        playback.seek(2);
        assertThat(frames()).containsExactly(100, 250);
        playback.advance(3);
        assertThat(frames()).containsExactly(200, 625);
        assertThat(playback.timelines().covers(Side.A, playback.seconds())).isFalse();
        playback.advance(1.1);
        assertThat(frames()).containsExactly(0, 0);
    }

    @Test
    void steppingSkipsNoFrameOfEitherSide() {
        playback.seek(0);
        List<List<Integer>> shown = new ArrayList<>();
        for (int step : new int[] {1, 1, 1, 1, 1, 1, -1, -1, -1, -1}) {
            playback.stepFrames(step);
            shown.add(frames());
        }
        assertThat(shown.toString())
                .isEqualTo("[[0, 1], [0, 2], [1, 2], [1, 3], [1, 4], [2, 5], [1, 4], [1, 3], [1, 2], [0, 2]]");
    }

    @Test
    void aShiftMovesBsFramesAndFindingsWithoutMeasuringAgain() {
        Assessment unshifted = assessment(Side.B);
        Finding slide = unshifted.diagnosis().findings().get(0);
        playback.seek(2);
        assertThat(sides.enterShift("-1")).isTrue();
        assertThat(bench.assessmentUpdater.stale().getValue()).isTrue();
        settle();
        assertThat(bench.assessmentUpdater.stale().getValue()).isFalse();
        assertThat(frames()).containsExactly(100, 375);
        assertThat(playback.whole()).isEqualTo(new TimeSpan(-1, 5));
        assertThat(assessment(Side.B).diagnosis()).isSameAs(unshifted.diagnosis());
        assertThat(assessment(Side.B).worstSeconds(slide)).isCloseTo(unshifted.worstSeconds(slide) - 1, within(1e-9));

        FindingActions.showMe(bench, Side.B, assessment(Side.B), slide);
        settle();
        TimeSpan loop = playback.looped.get().orElseThrow();
        assertThat(unshifted.worstSeconds(slide) - 1).isBetween(loop.from(), loop.to());
        assertThat(bench.snapshot().getValue().charts().actorName()).isEqualTo("Imp");
        assertThat(sides.enterShift("soon")).isFalse();
        assertThat(bench.document.edits.undoable()).contains("shifting B");
    }

    @Test
    void aRangeIsMeasuredOnTheSidesThatHaveFramesInIt() {
        playback.select(new TimeSpan(4.6, 5.6));
        settle();
        assertThat(bench.assessmentUpdater.results().getValue()).containsOnlyKeys(Side.B);
        assertThat(assessment(Side.B).measured().timeline().endSeconds()).isCloseTo(905.6, within(1e-6));
        assertThat(app.message()).isEmpty();
    }

    @Test
    void sidesAreSwappedOrGoBackToTheReplayAndThatCanBeUndone() {
        sides.swap();
        settle();
        assertThat(app.title()).isEqualTo("after.csv | before.csv");
        assertThat(assessment(Side.B).diagnosis().findings().get(0).cause()).isEqualTo(Cause.NO_INTERPOLATION);
        sides.showWithReplay(Side.B);
        settle();
        assertThat(SideCaptions.title(bench.source().getValue(), Side.B))
                .isEqualTo("Its ticks, drawn again by Lerpscope");
        assertThat(app.title()).isEqualTo("before.csv");
        bench.document.edits.undo();
        bench.document.edits.undo();
        settle();
        assertThat(app.title()).isEqualTo("before.csv | after.csv");
    }

    @Test
    void aFileThatWasRecordedAgainIsComparedWithItsEarlierRun() throws IOException {
        new Playthrough(75, 3).with("Imp", TELEPORTS, CORRECTLY).writeTo(after);
        app.whenSecondRecording = Prompts.SecondRecording.AGAINST_B;
        app.documents.open(after);
        settle();
        assertThat(app.questions).containsExactly("Compare after.csv with before.csv or after.csv?");
        assertThat(app.title()).isEqualTo("after.csv (earlier) | after.csv");
        assertThat(assessment(Side.B).diagnosis().findings()).isEmpty();
    }

    @Test
    void ofTwoDroppedFilesTheOlderIsA() throws IOException {
        Files.setLastModifiedTime(after, FileTime.fromMillis(1_000_000));
        app.documents.openDropped(List.of(before, after));
        settle();
        assertThat(app.title()).isEqualTo("after.csv | before.csv");
    }

    @Test
    void aBrokenSecondFileLeavesBothSidesAlone() throws IOException {
        app.chosenFiles.add(Files.writeString(folder.resolve("broken.csv"), "time,render_x\n0,1\n1,oops\n2,3\n"));
        sides.chooseFor(Side.B);
        settle();
        assertThat(app.message()).contains("broken.csv");
        assertThat(app.title()).isEqualTo("before.csv | after.csv");
    }

    @Test
    void aCardSpeaksOfTheSelectedActorWhereThatShowsTheCause() {
        Finding finding = Checked.ofText(new Playthrough(75, 4)
                        .with("Player", tick -> 3 * tick, UNBLENDED)
                        .with("Guard", WALKS, UNBLENDED)
                        .csv())
                .diagnosis()
                .findings()
                .get(0);
        assertThat(finding.about("Guard").evidence()).contains("Guard").doesNotContain("Player");
        assertThat(finding.about("Player").evidence()).contains("Player").doesNotContain("Guard");
        assertThat(finding.about("Nobody")).isEqualTo(finding);
    }
}
