package lerpscope.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import lerpscope.Run;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.analysis.numeric.Tolerances;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The figures in docs/two-bugs.md. */
class WorkedFiguresTest {
    private static final String WALKER = "monster-13";

    private static void assertEvenStrides(String settings) {
        MetricValues values = Run.of("walk --fps 30" + settings).values();
        assertThat(values.strideCv()).isLessThanOrEqualTo(Tolerances.STRIDE_CV_LIMIT);
    }

    @Test
    void strideTestPassesWithTheDefaultsAndFailsWithEitherBug() {
        assertEvenStrides("");
        assertThatThrownBy(() -> assertEvenStrides(" --blend none")).isInstanceOf(AssertionError.class);
        assertThatThrownBy(() -> assertEvenStrides(" --clock per-actor")).isInstanceOf(AssertionError.class);
    }

    @Test
    void perActorClockRepeatsThreeUnevenStrides() {
        Run run = Run.of("walk --fps 30 --clock per-actor");
        assertThat(run.alphas(WALKER, 31, 6))
                .containsExactly(new double[] {.667, .667, 1, .667, .667, 1}, within(.001));
        assertThat(run.strides(WALKER, 31, 6))
                .containsExactly(new double[] {.053, .071, .036, .053, .071, .036}, within(.001));
        assertThat(run.track(WALKER).rawAlphaAt(33)).isEqualTo(1.25);
    }

    @Test
    void sharedClockDrawsEqualStridesOneTickLate() {
        Run run = Run.of("walk --fps 30");
        assertThat(run.recording().timeline().size()).isEqualTo(91);
        assertThat(run.alphas(WALKER, 31, 6))
                .containsExactly(new double[] {.667, .333, 1, .667, .333, 1}, within(.001));
        assertThat(run.strides(WALKER, 31, 3)).containsExactly(new double[] {.053, .053, .053}, within(.001));
        assertThat(run.values().lagMillis()).isCloseTo(50, within(.01));
        assertThat(run.measures().tickRate()).isEqualTo(20);
    }

    @Test
    void noBlendStandsStillOnEveryThirdFrame() {
        assertThat(Run.of("walk --fps 30 --blend none").strides(WALKER, 31, 3))
                .containsExactly(new double[] {.08, .08, 0}, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "--fps 30, 0", "--fps 30 --clock accumulator, 0", "--fps 30 --blend none, 0.71",
        "--fps 30 --clock per-actor, 0.27", "--fps 24 --clock per-actor, 0.36", "--fps 75 --clock per-actor, 0.13",
        "--fps 144 --clock per-actor, 0.14", "--fps 60 --clock per-actor, 0", "--fps 120 --clock per-actor, 0",
        "--fps 240 --clock per-actor, 0"
    })
    void strideCvOfTheWalk(String settings, double cv) {
        assertThat(Run.of("walk " + settings).values().strideCv()).isCloseTo(cv, within(.02));
    }

    @Test
    void earlyReturnShakesAStoppedGuardUnderTheSharedClock() {
        Run run = Run.of("stop --fps 30 --interpolator early-return");
        assertThat(run.track("guard").actor().log().positions().get(20).x()).isEqualTo(27.707);
        assertThat(run.drawnX("guard", 60, 6))
                .containsExactly(new double[] {27.707, 27.786, 27.865, 27.707, 27.786, 27.865}, within(.001));
        assertThat(run.values().standingJitter()).isEqualTo(38);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --clock per-actor", " --clock per-actor --interpolator early-return"})
    void theOtherThreeVariantsStandStill(String settings) {
        Run run = Run.of("stop --fps 30" + settings);
        assertThat(run.drawnX("guard", 33, 58)).containsOnly(27.707);
        assertThat(run.values().standingJitter()).isZero();
    }

    @Test
    void standingLimitForgivesSmallerShakes() {
        assertThat(Run.of("stop --fps 30 --interpolator early-return --standing-limit 0.2")
                        .values()
                        .standingJitter())
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "walk",
                "stop",
                "arena",
                "horde --seconds 10",
                "hitstop",
                "floors",
                "teleport --teleport-signal on"
            })
    void scenarioPassesWithTheDefaultsAtEveryRate(String scenario) {
        for (int fps : new int[] {10, 24, 30, 60, 75, 144, 500}) {
            Measures measures = Run.of(scenario + " --fps " + fps).measures();
            assertThat(measures.verdict())
                    .as("%d fps: %s", fps, measures.overall())
                    .isEqualTo(Verdict.PASS);
        }
    }

    @Test
    void arenaShowsEitherBugInItsFirstSecondsAndHasNoHitstop() {
        assertThat(Run.of("arena --seconds 3 --fps 30 --clock per-actor")
                        .values()
                        .strideCv())
                .isGreaterThan(0.2);
        assertThat(Run.of("arena --seconds 3 --fps 30 --interpolator early-return")
                        .values()
                        .standingJitter())
                .isGreaterThan(30);
        assertThat(Run.of("arena").recording().frozenFrames().isEmpty()).isTrue();
    }

    @Test
    void unevenFramesDoNotRaiseTheCv() {
        assertThat(Run.of("arena --fps 60 --frame-jitter-ms 10 --stall-ms 300")
                        .values()
                        .strideCv())
                .isCloseTo(0, within(.02));
    }

    @Test
    void aRunTooShortToMeasureIsNeverAPass() {
        assertThat(Run.of("walk --seconds 0.1 --tick-rate 1").measures().verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }
}
