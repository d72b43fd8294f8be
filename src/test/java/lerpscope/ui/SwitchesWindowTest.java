package lerpscope.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.stream.IntStream;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.Region;
import javafx.scene.text.Text;
import lerpscope.paint.chart.ChartKind;
import lerpscope.paint.raster.Palette;
import lerpscope.settings.ClockKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.BlendVariant;
import org.junit.jupiter.api.Test;

class SwitchesWindowTest extends WindowFixture {
    private static int spread(int[] gaps) {
        assertThat(gaps).hasSizeGreaterThan(10);
        return Arrays.stream(gaps).max().orElseThrow()
                - Arrays.stream(gaps).min().orElseThrow();
    }

    @Test
    void theClockSwitchCuresTheStutterInPictureChartsAndNumbers() {
        pauseAt(2);
        assertThat(spread(strobeGaps(Side.A))).isGreaterThan(7);
        assertThat(spread(strobeGaps(Side.B))).isLessThanOrEqualTo(1);
        assertThat(charted(ChartKind.ALPHA, Side.A, 31)).containsExactly(new double[] {.667, .667, 1}, within(.001));
        assertThat(charted(ChartKind.STRIDE, Side.A, 31))
                .containsExactly(new double[] {.053, .071, .036}, within(.001));
        assertThat(text("chip-stride-cv-a")).startsWith("✕");

        assertThat(shows("finding-clock-reset-a")).isTrue();
        assertThat(countPixels("charts", Palette.SIDE_A)).isGreaterThan(5000);
        int[] chartsBefore = pixels("charts");

        click("clock-shared");
        assertThat(spread(strobeGaps(Side.A))).isLessThanOrEqualTo(1);
        assertThat(charted(ChartKind.ALPHA, Side.A, 31)).containsExactly(new double[] {.667, .333, 1}, within(.001));
        assertThat(charted(ChartKind.STRIDE, Side.A, 31))
                .containsExactly(new double[] {.053, .053, .053}, within(.001));
        assertThat(Arrays.equals(pixels("charts"), chartsBefore)).isFalse();
        assertThat(text("time")).startsWith("2.00");

        click("interpolator-always-shift");
        assertThat(text("chip-stride-cv-a")).isEqualTo("✓ Even: stride CV 0.00");
    }

    @Test
    void theInterpolatorSwitchStopsTheGuardShakingOnScreen() {
        switchTo(BlendVariant.INTERPOLATOR_BUG);
        onUi(() -> {
            bench.select("guard");
            bench.framing.closeIn(3);
        });
        pauseAt(2);
        assertThat(read(() -> bench.snapshot().getValue().charts().actorName())).isEqualTo("guard");
        assertThat(charted(ChartKind.STRIDE, Side.A, 61))
                .containsExactly(new double[] {.079, .079, .158}, within(.001));
        assertThat(text("chip-standing-jitter-a")).startsWith("✕");
        assertThat(shakeInPixels()).isGreaterThan(7);

        press(KeyCode.DIGIT2);
        assertThat(charted(ChartKind.STRIDE, Side.A, 61)).containsOnly(0);
        assertThat(shows("chip-standing-jitter-a")).isFalse();
        assertThat(shakeInPixels()).isZero();
    }

    /** How far the selected actor moves across A's world from one frame to the next. */
    private double shakeInPixels() {
        pauseAt(3);
        double before = selectedActorX();
        press(KeyCode.RIGHT);
        return Math.abs(selectedActorX() - before);
    }

    private double selectedActorX() {
        Region world = node("world-a");
        int width = read(world::getWidth).intValue();
        int[] pixels = pixels("world-a");
        return IntStream.range(0, pixels.length)
                .filter(index -> pixels[index] == Palette.SIDE_A)
                .map(index -> index % width)
                .average()
                .orElseThrow();
    }

    @Test
    void theBlendAndTheAccumulatorAreSetForTheEditedSideAlone() {
        click("edit-edit-b");
        click("blend");
        click("blend-none");
        assertThat(charted(ChartKind.STRIDE, Side.B, 31)).containsExactly(new double[] {.08, .08, 0}, within(.001));
        assertThat(charted(ChartKind.STRIDE, Side.A, 31))
                .containsExactly(new double[] {.053, .071, .036}, within(.001));
        assertThat(text("other-blend")).isEqualTo("A: linear");
        click("edit-edit-a");
        click("clock-accumulator");
        assertThat(charted(ChartKind.ALPHA, Side.A, 31)).containsExactly(new double[] {.667, .333, 1}, within(.001));
    }

    @Test
    void aNewFrameRateTakesEffectWhilePlayingAndSaysWhereTheBugHides() {
        pauseAt(5);
        press(KeyCode.SPACE);
        click("fps-60");
        assertThat(read(bench.playback.playing::get)).isTrue();
        assertThat(read(bench.playback::seconds)).isGreaterThan(5);
        assertThat(text("rate")).startsWith("Target 60 fps");
        assertThat(text("chip-hidden-stride-cv-a")).endsWith("Stutter hidden at 60 fps");
        assertThat(text("chip-hidden-standing-jitter-a")).endsWith("Shake hidden by the per-actor clock");
    }

    @Test
    void aWrongNumberGetsAMessageAndKeysYieldToTheField() {
        click("fps-field");
        press(KeyCode.DIGIT1);
        assertThat(read(() -> bench.settings(Side.A).get(Setting.CLOCK))).isEqualTo(ClockKind.PER_ACTOR);
        enter("fps-field", "9000");
        assertThat(text("message")).contains("Frame rate must be a whole number from 10 to 500");
        assertThat(read(() -> bench.settings(Side.A).get(Setting.FPS))).isEqualTo(30);
    }

    @Test
    void theCompareSwitchCanBeSeenAndLeavesAAlone() {
        assertThat(countPixels("compare", Palette.ACCENT)).isGreaterThan(150);
        click("compare");
        assertThat(shows("world-b")).isFalse();
        assertThat(countPixels("charts", Palette.SIDE_B)).isZero();
        assertThat(countPixels("compare", Palette.TEXT)).isGreaterThan(100);
    }

    @Test
    void moreBugsPutsACauseInAndFixInBTakesItOut() {
        switchTo(BlendVariant.CORRECT);
        click("fold-bugs");
        click("bug-late-ticks-a");
        assertThat(text("chip-stride-cv-b")).startsWith("✕");
        click("fix-late-ticks-a");
        assertThat(text("chip-stride-cv-a")).startsWith("✕");
        assertThat(text("chip-stride-cv-b")).startsWith("✓");
        assertThat(text("title-b")).isEqualTo("Delay ticks 4");
    }

    @Test
    void aDisplayThatCannotShowTheRateSaysSoAndOffersSlowMotion() {
        click("fps-144");
        onUi(() -> window.loop.pacer.givenDisplayRate.set(60));
        press(KeyCode.SPACE);
        assertThat(shows("judder-banner")).isTrue();
        click("even-speed");
        assertThat(read(bench.playback.speed::get)).isCloseTo(60.0 / 144, within(1e-9));
    }

    /** A followed file changes the source five times a second. */
    @Test
    void aChangeOfTheSourceLeavesWhatIsBeingTyped() {
        click("fps-field");
        TextField field = node("fps-field");
        onUi(() -> {
            field.setText("75");
            bench.document.set(Side.A, Setting.SEED, 2.0);
        });
        press(KeyCode.ENTER);
        assertThat(read(() -> bench.settings(Side.A).get(Setting.FPS))).isEqualTo(75);
    }

    @Test
    void theMenuOfATitleHasAllOfIt() {
        click("title-a");
        Text whole = node("whole-title-a");
        assertThat(read(whole::getText)).isEqualTo(text("title-a"));
    }
}
