package lerpscope.io.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.stream.Stream;
import lerpscope.analysis.Measures;
import lerpscope.analysis.Verdict;
import lerpscope.recording.Events;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.recording.TickLog;
import lerpscope.recording.Track;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What real games do to their logs, none of which is a fault of their blend. */
class GameHabitsTest {
    private static final String COLUMNS = "frame,time,tick,actor,sim_x,sim_y,render_x,render_y";
    private static final Sample WALK = Sample.export("walk --fps 75").only(COLUMNS);

    private static String plus(String cell, String amount) {
        return new BigDecimal(cell).add(new BigDecimal(amount)).toPlainString();
    }

    private static void assertHealthy(Sample sample) {
        Measures measures = sample.measures();
        assertThat(measures.verdict()).isEqualTo(Verdict.PASS);
        assertThat(measures.overall().strideCv()).isLessThan(0.02);
        assertThat(measures.tickRate()).isCloseTo(20, within(0.1));
    }

    @Test
    void unixTimesAndHugeTicksAreKeptExact() {
        Sample late = WALK.withCells(cells -> {
            cells[1] = plus(cells[1], "1700000000");
            cells[2] = plus(cells[2], "34000000000");
        });
        assertThat(late.read().recording().timeline().timeNanos()[1]).isEqualTo(1_700_000_000_013_333_333L);
        assertHealthy(late);
    }

    @ParameterizedTest
    @ValueSource(ints = {113, 114, 115, 116})
    void countersThatStartAgainAreALevelLoad(int loadFrame) {
        int loadTick = WALK.read().recording().timeline().newestTick()[loadFrame];
        Sample loaded = WALK.withCells(cells -> {
            if (Integer.parseInt(cells[0]) >= loadFrame) {
                cells[0] = plus(cells[0], "-" + loadFrame);
                cells[2] = plus(cells[2], "-" + loadTick);
            }
        });
        FrameTimeline timeline = loaded.read().recording().timeline();
        assertThat(timeline.newestTick())
                .isEqualTo(WALK.read().recording().timeline().newestTick());
        assertThat(timeline.epoch()[loadFrame]).isEqualTo(timeline.epoch()[loadFrame - 1] + 1);
        assertHealthy(loaded);
    }

    @Test
    void framesOfZeroLengthStayFrames() {
        Sample doubled = WALK.only("time,tick,sim_x,sim_y,render_x,render_y")
                .withRows(rows -> rows.flatMap(row -> row.startsWith("1.2") ? Stream.of(row, row) : Stream.of(row)));
        assertThat(doubled.measures().frames()).isEqualTo(WALK.measures().frames() + 8);
        assertHealthy(doubled);
    }

    @Test
    void actorsThatEachReadTheClockShareFrames() {
        Recording recording = Sample.of("t,id,x/0,a,0/0.0001,b,5/0.0160,a,1/0.0161,b,6/0.033,a,2/0.033,b,7/")
                .read()
                .recording();
        assertThat(recording.timeline().timeNanos()).containsExactly(0, 16_000_000, 33_000_000);
        assertThat(recording.tracks()).extracting(Track::samples).containsExactly(3, 3);
    }

    @Test
    void aNameThatComesBackIsANewTrack() {
        Recording recording =
                Sample.of("t,id,x/0,a,0/0,b,0/.1,a,1/.2,a,2/.2,b,9/").read().recording();
        assertThat(recording.tracks())
                .extracting(track -> track.name() + track.actor().firstFrame())
                .containsExactly("a0", "b0", "b2");
    }

    @Test
    void anActorOnEveryThirdFrameIsLeftOutWithANotice() {
        ImportedRecording read = WALK.withRows(rows ->
                        rows.flatMap(row -> Integer.parseInt(row.split(",", -1)[0]) % 3 == 0
                                ? Stream.of(row, row.replace("monster-13", "rare"))
                                : Stream.of(row)))
                .read();
        assertThat(read.recording().tracks()).extracting(Track::name).containsExactly("monster-13");
        assertThat(read.notices()).singleElement().asString().contains("only some frames", "rare");
    }

    @Test
    void eachActorKeepsItsOwnTicksAndEvents() {
        Recording recording = Sample.of(
                        "t,id,tick,sim_x,x,epoch,event/0,a,5,0,0,0,/0,b,3,0,0,0,/.1,a,6,1,1,1,/.1,b,3,0,0,1,hit/.2,b,4,1,1,1,/")
                .read()
                .recording();
        assertThat(recording.timeline().newestTick()).containsExactly(5, 6, 6);
        TickLog late = recording.tracks().get(1).actor().log();
        assertThat(late.ticks()).containsExactly(3, 4);
        assertThat(late.events()).containsExactly(0, Events.HIT | Events.LOAD);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "walk --fps 30",
                "walk --fps 60",
                "walk --fps 144 --frame-jitter-ms 3",
                "walk --fps 60 --tick-rate 50",
                "arena --seconds 6 --fps 75"
            })
    void ticksAreCountedFromTheSimulatedPositions(String command) {
        Sample whole = Sample.export(command).only(COLUMNS);
        Sample tickless = whole.only(COLUMNS.replace("tick,", ""));
        assertThat(tickless.read().recording().timeline().newestTick())
                .isEqualTo(whole.read().recording().timeline().newestTick());
    }

    @Test
    void countedTicksGoOnWhileAllStandStill() {
        Sample shaking =
                Sample.export("stop --fps 30 --interpolator early-return").only(COLUMNS.replace("tick,", ""));
        assertThat(shaking.measures().overall().standingJitter()).isBetween(35, 41);
    }

    @ParameterizedTest
    @ValueSource(strings = {"walk --fps 13", "walk --fps 20"})
    void ticksAreNotGuessedWhereFramesAreAsLong(String command) {
        ImportedRecording read =
                Sample.export(command).only(COLUMNS.replace("tick,", "")).read();
        assertThat(read.recording().tracks().get(0).actor().hasTicks()).isFalse();
        assertThat(read.notices()).singleElement().asString().contains("Add a tick column");
    }

    @Test
    void aGameThatIsGivenEvenFramesNeedNotKeepPaceWithTheWallClock() {
        assertThat(Sample.of("time,wall_time,x/0,5,0/.02,5.001,1/.04,5.003,2/")
                        .read()
                        .notices())
                .noneMatch(notice -> notice.contains("wall_time"));
    }

    @Test
    void whatTheRecorderCouldNotSeeIsToldOnce() {
        assertThat(Sample.of("time,x,not_recorded/0,0,sparks/.02,1/.04,2,grass/.06,3,sparks/")
                        .read()
                        .notices())
                .anyMatch(notice -> notice.endsWith("moves in them: sparks, grass."));
    }

    @Test
    void aSmoothedDeltaIsTold() {
        ImportedRecording read =
                Sample.of("time,wall_time,x/0,5,0/.02,5.005,1/.04,5.04,2/").read();
        assertThat(read.recording().timeline().endSeconds()).isEqualTo(0.04);
        assertThat(read.notices()).anyMatch(notice -> notice.contains("differ by 15.0 ms"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"--pause-ms 700", "--stall-ms 700 --max-catch-up 8 --clock accumulator", "--late-ticks-ms 200"})
    void ticksAreCountedThroughAPauseAStallOrAnOutage(String trouble) {
        Sample whole = Sample.export("arena --seconds 5 --fps 75 " + trouble).only(COLUMNS);
        assertThat(whole.only(COLUMNS.replace("tick,", ""))
                        .read()
                        .recording()
                        .timeline()
                        .newestTick())
                .isEqualTo(whole.read().recording().timeline().newestTick());
    }

    @Test
    void aTickColumnThatCountsFramesIsReplaced() {
        ImportedRecording read = WALK.withCells(cells -> cells[2] = cells[0]).read();
        assertThat(read.recording().timeline().newestTick())
                .isEqualTo(WALK.read().recording().timeline().newestTick());
        assertThat(read.notices()).singleElement().asString().contains("counts frames");
    }
}
