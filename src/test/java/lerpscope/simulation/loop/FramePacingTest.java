package lerpscope.simulation.loop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import lerpscope.Run;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.analysis.Verdict;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FramePacingTest {
    private static final String WALKER = "monster-13";

    @Test
    void aFrameOnATickBoundaryStillHasTheOlderTick() {
        assertThat(LongStream.of(0, 50_000_000, 50_000_001, 100_000_000)
                        .mapToInt(nanos -> TickRunner.newestTick(nanos, 20)))
                .containsExactly(0, 0, 1, 1);
    }

    @Test
    void evenFramesComeFromTheirNumberSoNoRoundingAddsUp() {
        long[] times = FramePacing.frameTimesNanos(Settings.DEFAULTS.with(Setting.SECONDS, 600.0), null);
        assertThat(times).hasSize(86_401).startsWith(0, 6_944_444, 13_888_888).endsWith(600_000_000_000L);
    }

    @Test
    void jitterStaysWithinItsBoundAndFollowsTheSeed() {
        FrameTimeline timeline =
                Run.of("walk --fps 100 --frame-jitter-ms 3").recording().timeline();
        assertThat(IntStream.range(1, timeline.size()).mapToLong(timeline::lengthNanos))
                .allMatch(nanos -> nanos >= 7_000_000 && nanos <= 13_000_000)
                .anyMatch(nanos -> nanos > 12_000_000);
        assertThat(Run.of("walk --fps 100 --frame-jitter-ms 3 --seed 2")
                        .recording()
                        .timeline()
                        .timeNanos())
                .isNotEqualTo(timeline.timeNanos());
    }

    @Test
    void aShortCaptureIsRepeated() {
        FrameTimeCapture capture = new FrameTimeCapture("game.csv", List.of(10_000_000L, 30_000_000L));
        assertThat(FramePacing.frameTimesNanos(Settings.DEFAULTS.with(Setting.SECONDS, 0.1), capture))
                .containsExactly(0, 10_000_000, 40_000_000, 50_000_000, 80_000_000, 90_000_000);
    }

    @Test
    void aStallIsCaughtUpInOneFrameUnlessTheRunnerIsCapped() {
        String stall = "walk --fps 100 --stall-at 1 --stall-ms 500";
        assertThat(Arrays.copyOfRange(Run.of(stall).recording().timeline().newestTick(), 100, 102))
                .containsExactly(19, 30);
        Run capped = Run.of(stall + " --max-catch-up 8");
        assertThat(Arrays.copyOfRange(capped.recording().timeline().newestTick(), 100, 102))
                .containsExactly(19, 27);
        assertThat(capped.track(WALKER).rawAlphaAt(101)).isEqualTo(1.25);
    }

    @ParameterizedTest
    @CsvSource({"shared, 0.67", "accumulator, 0"})
    void droppedTicksLeaveALastingStutterOnlyInTheSharedClock(String clock, double cv) {
        Run run = Run.of("walk --seconds 10 --stall-ms 800 --max-catch-up 8 --clock " + clock);
        Recording afterwards = new Selection(3, 10, List.of()).of(run.recording());
        assertThat(RecordingAnalyzer.of(afterwards, run.setup().a())
                        .measures()
                        .overall()
                        .strideCv())
                .isCloseTo(cv, within(.02));
    }

    @Test
    void lateTicksHoldThePictureAndThenJumpUnlessABufferHidesThem() {
        Run late = Run.of("walk --fps 100 --late-ticks-ms 200");
        assertThat(late.strides(WALKER, 51, 19)).containsOnly(0);
        assertThat(late.track(WALKER).rawAlphaAt(60)).isEqualTo(1.25);
        assertThat(late.track(WALKER).stride(70)).isGreaterThan(.2);
        assertThat(late.measures().verdict()).isEqualTo(Verdict.FAIL);

        Run buffered = Run.of("walk --fps 100 --late-ticks-ms 200 --delay-ticks 4");
        assertThat(buffered.strides(WALKER, 40, 60)).containsOnly(new double[] {.016}, within(1e-6));
        assertThat(buffered.values().lagMillis()).isCloseTo(250, within(5.0));
        assertThat(buffered.measures().verdict()).isEqualTo(Verdict.PASS);
    }

    @Test
    void movementThroughAPauseIsStandingJitter() {
        assertThat(Run.of("walk --pause-ms 1000").measures().verdict()).isEqualTo(Verdict.PASS);
        assertThat(Run.of("walk --fps 30 --pause-ms 1000 --pause-hold off")
                        .values()
                        .standingJitter())
                .isEqualTo(29);
    }
}
