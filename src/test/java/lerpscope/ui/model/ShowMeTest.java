package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.prefs.BackingStoreException;
import java.util.stream.IntStream;
import lerpscope.Call;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.paint.chart.ClassicBugPainter;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.lanes.Lane;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.Domain;
import lerpscope.settings.Side;
import lerpscope.ui.model.demo.BugExplanation;
import lerpscope.ui.model.demo.GuidedTour;
import lerpscope.ui.model.findings.VerdictChip;
import lerpscope.ui.model.lanes.Lanes;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the window shows of a finding, and says of the two classic bugs. */
class ShowMeTest {
    private final ModelFixture model = new ModelFixture(BuiltInScenarios.OPENING);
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
        open(file);
    }

    private void open(Path file) {
        model.documents.open(file);
        model.runUntil(() -> bench.playback.looped.get().isPresent());
    }

    private List<String> layerStates() {
        return bench.findings.layers().getValue().orElseThrow().rows().stream()
                .map(row -> Domain.Choice.word(row.state()))
                .toList();
    }

    @Test
    void theLoopHoldsNoTurnAndIsNotAtTheEnd() {
        open(Path.of("fixtures/recordings/godot-platformer.csv"));
        TimeSpan loop = bench.playback.looped.get().orElseThrow();
        FrameTimeline timeline = bench.snapshot().getValue().timeline();
        Track replayed = bench.snapshot()
                .getValue()
                .charts()
                .charted(Side.B)
                .orElseThrow()
                .track();
        Vec way = replayed.movement(timeline.frameAt(loop.from())).withLength(1);

        assertThat(loop.length()).isGreaterThanOrEqualTo(0.49);
        assertThat(loop.to()).isLessThan(timeline.endSeconds() - 0.1);
        assertThat(IntStream.range(timeline.frameAt(loop.from()), timeline.frameAt(loop.to())))
                .as("the barrel flies in an arc, and neither bounces nor turns back")
                .allMatch(frame -> replayed.movement(frame).dot(way) > 0
                        && replayed.movement(frame)
                                        .withLength(1)
                                        .dot(replayed.movement(frame + 1).withLength(1))
                                > 0.95);
        assertThat(bench.playback.selection.get())
                .as("the measures stay those of the whole run")
                .isEmpty();
    }

    @Test
    void worstFrameIsInTheMiddleOfAWalkAndNotAtATurn() throws IOException {
        Path scene = Files.writeString(folder.resolve("patrol.toml"), """
                seconds = 8
                [[actor]]
                name = "guard"
                at = [0, 0]
                repeat = true
                script = [{ do = "walk", to = [4, 0], speed = 2 }, { do = "walk", to = [0, 0], speed = 2 }]
                """);
        Path file = folder.resolve("game.csv");
        Call.line("run --fps 50 --blend none --out", file, scene);

        double seconds = Call.line("check --json", file)
                        .json()
                        .at("/causes/0/worst_frame")
                        .asInt()
                / 50.0;

        assertThat(seconds % 2).isBetween(0.5, 1.6);
    }

    @Test
    void aReplayThatCuresTheFaultIsShownAndTheBlendIsBlamed() {
        openExportOf("walk --fps 50 --blend none");

        assertThat(bench.feel.shows(Side.B)).isTrue();
        assertThat(layerStates()).containsExactly("sound", "sound", "at-fault", "not-judged", "not-judged");
    }

    @Test
    void aReplayThatCannotCureItIsLeftOut() {
        openExportOf("walk --fps 50 --seconds 6 --contact-jitter 0.1");
        Finding finding =
                bench.findings.listing().getValue().unfolded().orElseThrow().finding();

        assertThat(bench.feel.shows(Side.B)).isFalse();
        assertThat(FindingActions.canFixInB(bench.source().getValue(), finding)).isFalse();
        assertThat(layerStates().subList(0, 2)).containsExactly("sound", "at-fault");
    }

    @Test
    void aSlowLoopEndsWithItsSpeed() {
        openExportOf("walk --fps 144 --tick-rate 60 --blend none");
        assertThat(bench.playback.speed.get()).isLessThan(1);

        bench.playback.stopLooping();

        assertThat(bench.playback.speed.get()).isEqualTo(1);
    }

    @Test
    void aChipGivesTheFigureOfItsActorsLane() {
        Lanes lanes = new Lanes(bench);
        model.documents.openBuiltIn("arena", () -> {});
        model.runUntil(() -> lanes.updater.lanes().getValue().size() > 3);

        for (Lane lane : lanes.updater.lanes().getValue().stream()
                .filter(each -> each.figure().startsWith("✕ CV") && !each.isKind())
                .toList()) {
            VerdictChip chip = VerdictChip.all(
                            bench.source().getValue(),
                            Side.A,
                            bench.assessmentUpdater.of(Side.A).orElseThrow(),
                            lane.name())
                    .get(0);
            assertThat(chip.text()).as(lane.name()).endsWith(lane.figure().substring(2));
        }
        assertThat(lanes.updater.lanes().getValue().stream()
                        .map(Lane::figure)
                        .filter(figure -> figure.startsWith("✕ CV"))
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    void theLinesOnTheCardGiveTheAlphasThatAreDrawn() {
        ComparisonSnapshot snapshot = bench.snapshot().getValue();
        assertThat(new BugExplanation(snapshot, GuidedTour.STUTTER).codeChange())
                .containsExactly(
                        "- timer = (tickArrived ? 0 : timer) + frameTime;",
                        "- alpha = min(1, timer / TICK);",
                        "+ clock += frameTime; // One for all actors.",
                        "+ alpha = (clock - tickTime) / TICK;");

        FrameTimeline timeline = snapshot.timeline();
        double tick = 0.05;
        double timer = 0;
        double clock = 0;
        for (int frame = 1; frame < 60; frame++) {
            double frameTime = timeline.lengthNanos(frame) / 1e9;
            timer = (timeline.newestTick()[frame] != timeline.newestTick()[frame - 1] ? 0 : timer) + frameTime;
            clock += frameTime;
            assertThat(snapshot.charts().chartedActors().get(0).alpha(frame))
                    .isCloseTo(Math.min(1, timer / tick), within(1e-4));
            assertThat(snapshot.charts().chartedActors().get(1).alpha(frame))
                    .isCloseTo((clock - timeline.newestTick()[frame] * tick) / tick, within(1e-4));
        }
    }

    @Test
    void atRestOnlyAStillHasASegmentToSweep() {
        GuidedTour.SHAKE.show(bench, model.documents);
        model.settle();

        List<ClassicBugPainter.Segment> segments =
                new BugExplanation(bench.snapshot().getValue(), GuidedTour.SHAKE).segmentsOn(200);

        assertThat(segments.get(0).previous()).isCloseTo(1, within(1e-3));
        assertThat(segments.get(0).drawn()).isCloseTo(1 - segments.get(0).alpha(), within(1e-3));
        assertThat(segments.get(1).previous()).isZero();
    }
}
