package lerpscope.presentation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import lerpscope.Run;
import lerpscope.analysis.FreezeCost;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.analysis.Verdict;
import lerpscope.recording.Recording;
import lerpscope.settings.HudMode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The walker makes 0.1 units a tick. The blow lands on tick 21, which 100 fps first shows on frame 106. */
class HitstopTest {
    private static final String ONE_BLOW = """
            seconds = 5
            fps = 100
            [[actor]]
            name = "walker"
            script = [{ do = "walk", to = [100, 0], speed = 2 }]
            [[actor]]
            name = "brute"
            at = [0, 5]
            script = [{ do = "wait", seconds = 1 }, { do = "attack", target = "player" }]
            [[actor]]
            name = "player"
            kind = "player"
            at = [1, 5]
            """;

    private static Run blow(String settings) {
        return Run.ofToml(ONE_BLOW, settings);
    }

    private static FreezeCost freeze(Run run) {
        return FreezeCost.all(run.analysis("walker")).get(0);
    }

    @Test
    void pictureFreezesAfterTheFrameThatShowsTheHitAndJumpsOnRelease() {
        Run run = blow("");
        assertThat(run.track("walker").frozen().stream())
                .containsExactly(107, 108, 109, 110, 111, 112, 113, 114, 115, 116);
        assertThat(run.drawnX("walker", 106, 11)).containsOnly(2.02);
        assertThat(run.drawnX("walker", 117, 5))
                .containsExactly(new double[] {2.2, 2.22, 2.24, 2.26, 2.32}, within(1e-6));
        assertThat(freeze(run).frames()).isEqualTo(10);
        assertThat(freeze(run).jumpUnits()).isCloseTo(.18, within(1e-6));
        assertThat(freeze(run).settleSeconds()).isCloseTo(.05, within(1e-6));
    }

    @Test
    void actorsModeHoldsOnlyAttackerAndVictim() {
        Run run = blow("--hitstop-mode actors");
        assertThat(run.track("walker").frozen().isEmpty()).isTrue();
        assertThat(run.track("brute").frozen().cardinality()).isEqualTo(10);
        assertThat(run.strides("player", 107, 10)).containsOnly(0);
        assertThat(run.track("player").stride(117)).isGreaterThan(.3);
        assertThat(run.measures().verdict()).isEqualTo(Verdict.PASS);
    }

    @Test
    void worldModeStopsTheTicksSoNothingJumps() {
        Run run = blow("--hitstop-mode world");
        assertThat(run.recording().timeline().newestTick()[116]).isEqualTo(21);
        assertThat(run.drawnX("walker", 116, 3)).containsExactly(new double[] {2.02, 2.04, 2.06}, within(1e-6));
        assertThat(freeze(run).settleSeconds()).isZero();
        assertThat(run.measures().verdict()).isEqualTo(Verdict.PASS);
    }

    @Test
    void aHitDuringAFreezeStartsItsLengthAgain() {
        String twoBlows = ONE_BLOW.replace(
                "target = \"player\" }", "target = \"player\" }, { do = \"attack\", target = \"player\" }");
        assertThat(freeze(Run.ofToml(twoBlows, "")).frames()).isEqualTo(15);
    }

    @Test
    void zeroMillisecondsFreezesNothing() {
        assertThat(blow("--hitstop-ms 0").recording().frozenFrames().isEmpty()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 60, 144})
    void walkerIsEvenAndOneTickLateWithinHalfASecond(int fps) {
        Run run = blow("--hitstop-ms 120 --fps " + fps);
        int halfASecondOn = freeze(run).firstFrame() + freeze(run).frames() + fps / 2;
        assertThat(freeze(run).settleSeconds()).isLessThan(.5);
        assertThat(run.analysis("walker").summary().values().strideCv()).isCloseTo(0, within(.005));
        assertThat(run.analysis("walker").alignment().lagMillis(halfASecondOn)).isCloseTo(50, within(.1));
    }

    @Test
    void withoutRecoveryAlphaSticksAtZeroForGood() {
        Run run = blow("--hitstop-ms 120 --fps 144 --hitstop-recovery none");
        Recording afterwards = new Selection(2, 5, List.of("walker")).of(run.recording());
        assertThat(run.alphas("walker", 200, 500)).containsOnly(0);
        assertThat(RecordingAnalyzer.of(afterwards, run.setup().a())
                        .measures()
                        .overall()
                        .strideCv())
                .isCloseTo(2.5, within(.02));
        assertThat(freeze(run).settleSeconds()).isInfinite();
        assertThat(Run.of("hitstop --hitstop-recovery none").measures().verdict())
                .isEqualTo(Verdict.FAIL);
    }

    @Test
    void orbsDropAtOnceUnlessBlended() {
        Recording recording = blow("").recording();
        assertThat(Hud.on(recording, 105, HudMode.IMMEDIATE).orElseThrow().health())
                .isEqualTo(100);
        assertThat(Hud.on(recording, 106, HudMode.IMMEDIATE).orElseThrow().health())
                .isEqualTo(82);
        assertThat(Hud.on(recording, 106, HudMode.BLENDED).orElseThrow().health())
                .isCloseTo(96.4, within(1e-4));
    }

    @Test
    void anExcerptThatStartsInARecoveryKeepsItsFreezeAndSoPasses() {
        Run run = blow("--hitstop-ms 300");
        Recording excerpt = new Selection(1.6, 3, List.of()).of(run.recording());
        assertThat(excerpt.frozenFrames().cardinality()).isEqualTo(30);
        assertThat(RecordingAnalyzer.of(excerpt, run.setup().a()).measures().verdict())
                .isEqualTo(Verdict.PASS);
    }
}
