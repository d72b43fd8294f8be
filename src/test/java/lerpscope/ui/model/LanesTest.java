package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.prefs.BackingStoreException;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import lerpscope.analysis.Selection;
import lerpscope.document.GameRecording;
import lerpscope.document.RecordingPair;
import lerpscope.paint.lanes.Lane;
import lerpscope.paint.raster.Box;
import lerpscope.settings.BlendKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.lanes.Lanes;
import lerpscope.ui.model.lanes.RangeMarks;
import lerpscope.ui.model.lanes.TypedMoment;
import lerpscope.ui.model.view.PanelLayout;
import lerpscope.ui.model.view.WindowMode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanesTest {
    private final ModelFixture model = new ModelFixture("walk");
    private final Workbench bench = model.bench;
    private final Lanes lanes = new Lanes(bench);

    @TempDir
    Path folder;

    @BeforeEach
    void openAGame() throws IOException {
        model.documents.open(new SmallGame()
                .smooth("Tree")
                .smooth("Mob#1")
                .walker("Mob#2", 8, 10)
                .smooth("Mob#3")
                .walker("Player", 2, 6)
                .write(folder.resolve("game.csv")));
        settle();
    }

    @AfterEach
    void close() throws BackingStoreException {

        model.close();
    }

    private void settle() {
        model.settle();
        model.runUntil(() -> Stream.of(bench.drawing.busy(), bench.assessmentUpdater.busy(), lanes.updater.busy())
                .noneMatch(ObservableValue::getValue));
    }

    private List<String> titles() {
        return lanes.list.rows().getValue().stream()
                .map(row -> row.lane().title())
                .toList();
    }

    private Lane lane(String title) {
        return lanes.list.rows().getValue().get(titles().indexOf(title)).lane();
    }

    private String selected() {
        settle();
        return bench.snapshot().getValue().charts().actorName();
    }

    private static void assertOneFault(Lane lane, Side side, double from, double to) {
        assertThat(lane.faults().stream().filter(fault -> fault.side() == side))
                .singleElement()
                .satisfies(fault -> {
                    assertThat(fault.span().from()).isCloseTo(from, within(.6));
                    assertThat(fault.span().to()).isCloseTo(to, within(.6));
                });
    }

    @Test
    void eachActorHasItsOwnSpansOfACauseThatTheyShare() {
        assertThat(titles()).containsExactly("Player", "Mob (3)", "Tree");
        assertOneFault(lane("Player"), Side.A, 2, 6);
        assertOneFault(lane("Mob (3)"), Side.A, 8, 10);
        assertThat(lane("Tree").faults()).isEmpty();
        assertThat(bench.snapshot().getValue().sides())
                .as("a stand-in does not prevent the replay")
                .contains(Side.B);
        assertThat(lane("Player").faults()).noneMatch(fault -> fault.side() == Side.B);
    }

    @Test
    void aKindUnfoldsWorstFirstAndASearchLooksInsideIt() {
        lanes.list.choose(lane("Mob (3)"));
        assertThat(titles()).containsExactly("Player", "Mob (3)", "Mob#2", "Mob#1", "Mob#3", "Tree");
        lanes.list.choose(lane("Mob (3)"));
        lanes.list.search.set(" mOB#3");
        assertThat(titles()).containsExactly("Mob#3");
        lanes.list.chooseSelected();
        assertThat(selected()).isEqualTo("Mob#3");
        lanes.list.search.set("");
        assertThat(lanes.list.selectedRow().getValue()).isEqualTo(titles().indexOf("Mob (3)"));
    }

    @Test
    void aClickOnAKindsFaultSelectsTheActorThatHasIt() {
        lanes.list.chooseAt(lane("Mob (3)"), 9, .05, Side.B);
        assertThat(selected()).isEqualTo("Mob#2");
        assertThat(bench.playback.seconds()).isEqualTo(9);
        lanes.list.choose(lane("Player"));
        assertThat(selected()).isEqualTo("Player");
        assertThat(bench.playback.seconds()).isCloseTo(2, within(.6));
    }

    @Test
    void keysGoFromFaultToFaultAndRoundAgain() {
        bench.playback.seek(0);
        List<String> visited = new ArrayList<>();
        for (boolean forwards : List.of(true, true, true, false)) {
            lanes.faults.step(forwards);
            visited.add(selected());
        }
        assertThat(visited).containsExactly("Player", "Mob#2", "Player", "Mob#2");
        assertThat(model.message()).startsWith("Fault 2 of 2. No interpolation: Mob#2 in A");
        lanes.list.search.set("Tree");
        lanes.faults.step(true);
        assertThat(model.message()).isEqualTo("No actor with that name has a fault.");
    }

    @Test
    void theLanesShowTheWholeRunWhileARangeIsMeasured() {
        bench.playback.seek(7);
        RangeMarks.startHere(bench.playback, bench.messages);
        bench.playback.seek(11);
        RangeMarks.endHere(bench.playback, bench.messages);
        settle();
        assertThat(bench.playback.selectionOfAllActors()).isEqualTo(new Selection(7, 11, List.of()));
        assertOneFault(lane("Player"), Side.A, 2, 6);

        bench.document.set(Side.B, Setting.BLEND, BlendKind.NONE);
        settle();
        assertOneFault(lane("Tree"), Side.B, 0, 12);

        bench.playback.goToEnd();
        RangeMarks.startHere(bench.playback, bench.messages);
        assertThat(bench.playback.selectionOfAllActors()).isEqualTo(new Selection(7, 11, List.of()));
    }

    @Test
    void thePanelOfSettingsIsFoldedForARecordingUntilItsHitsAreTuned() {
        PanelLayout layout = new PanelLayout(model.preferences);
        layout.foldToSuit(bench.source(), bench.view.mode, false);
        assertThat(layout.leftShown.get()).isFalse();
        bench.view.mode.set(WindowMode.FEEL);
        assertThat(layout.leftShown.get()).isTrue();
        bench.view.mode.set(WindowMode.MEASURE);
        layout.leftShown.set(true);

        PanelLayout nextStart = new PanelLayout(model.preferences);
        nextStart.foldToSuit(bench.source(), bench.view.mode, false);
        assertThat(nextStart.leftShown.get()).isTrue();
    }

    @Test
    void twoRecordingsShareLanesByNameOnOneTimeAxis() throws IOException {
        GameRecording before = (GameRecording) bench.source().getValue();
        model.documents.open(new SmallGame()
                .startingAt(100)
                .smooth("Player")
                .walker("Ghost", 3, 5)
                .write(folder.resolve("after.csv")));
        settle();
        bench.document.changeSides(
                RecordingPair.of(before, (GameRecording) bench.source().getValue())
                        .shifted(2));
        settle();
        assertThat(titles()).containsExactly("Player", "Ghost", "Mob (3)", "Tree");
        assertOneFault(lane("Ghost"), Side.B, 5, 7);
        assertThat(lane("Player").lives()).extracting(Lane.Life::side).containsExactly(Side.A, Side.B);
    }

    @ParameterizedTest
    @CsvSource({"3.5, 210", "'3,5 s', 210", "0:04, 240", "500 ms, 30", "f1096, 96", "Frame 1096, 96", "1096f, 96"})
    void aTimeOrAFrameCanBeTyped(String typed, int frame) {
        assertThat(TypedMoment.goTo(bench.playback, bench.messages, typed)).isTrue();
        assertThat(bench.playback.frame(Side.A)).isEqualTo(frame);
    }

    @ParameterizedTest
    @CsvSource({"soon, such as 3.2", "1096, a time from 0.00 to 11.98 s", "f96, a frame from 1000 to 1719"})
    void whatIsNoMomentOfTheRunIsRefused(String typed, String advice) {
        bench.playback.seek(1);
        assertThat(TypedMoment.goTo(bench.playback, bench.messages, typed)).isFalse();
        assertThat(model.message()).contains(advice);
        assertThat(bench.playback.seconds()).isEqualTo(1);
    }

    @Test
    void theStandInIsNeitherDrawnNorListedNorSelected() {
        bench.playback.seek(0);
        assertThat(bench.framing.view(Side.A, new Box(0, 0, 400, 300)).present())
                .isEmpty();
        lanes.list.search.set("scenery");
        assertThat(titles()).isEmpty();
        bench.select("nobody");
        assertThat(selected()).isEqualTo("Tree");
    }
}
