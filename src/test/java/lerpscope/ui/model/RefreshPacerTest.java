package lerpscope.ui.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import lerpscope.Run;
import lerpscope.paint.chart.SideTimelines;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.model.playback.RefreshPacer;
import org.junit.jupiter.api.Test;

class RefreshPacerTest {
    private final RefreshPacer pacer = new RefreshPacer(true);

    /** How many refreshes each frame stays for, on a display whose pulses come up to 2 ms early or late. */
    private List<Long> holds(double displayRate, int fps, double speed) {
        Playback playback = new Playback(SideTimelines.shared(
                Run.of("walk --seconds 30 --fps " + fps).recording().timeline()));
        Random noise = new Random(1);
        List<Integer> shown = new ArrayList<>();
        for (int refresh = 0; refresh < 900; refresh++) {
            playback.advance(pacer.step(
                    1_000_000_000L + Math.round(refresh * 1e9 / displayRate + noise.nextDouble(-2e6, 2e6)),
                    fps,
                    speed));
            shown.add(playback.frame.get());
        }
        return IntStream.range(shown.get(300), shown.get(899))
                .mapToObj(frame -> shown.stream().filter(each -> each == frame).count())
                .toList();
    }

    @Test
    void aRateThatDividesTheDisplaysIsHeldEvenly() {
        assertThat(holds(59.94, 30, 1)).isNotEmpty().containsOnly(2L);
        assertThat(pacer.evenSpeed(30, 1)).isEmpty();
    }

    @Test
    void theSlowMotionOnOfferShowsEveryFrameEvenly() {
        assertThat(holds(60, 144, 1)).contains(0L, 1L);
        double speed = pacer.evenSpeed(144, 1).orElseThrow();
        assertThat(speed).isCloseTo(60.0 / 144, within(.01));
        pacer.restart();
        assertThat(holds(60, 144, speed)).isNotEmpty().containsOnly(1L);
    }

    private void pulseAt(double rate) {
        pacer.restart();
        for (int pulse = 0; pulse < 300; pulse++) {
            pacer.step(Math.round(pulse * 1e9 / rate), 30, 1);
        }
    }

    @Test
    void slowDrawingIsNotTakenForTheDisplay() {
        pulseAt(54);
        assertThat(pacer.displayRate()).isZero();
        assertThat(pacer.evenSpeed(30, 1)).isEmpty();
    }

    @Test
    void missedRefreshesDoNotLowerTheRateButAnotherDisplayDoes() {
        pulseAt(120);
        pulseAt(60);
        assertThat(pacer.displayRate()).isEqualTo(120);
        pacer.windowMoved();
        pulseAt(60);
        assertThat(pacer.displayRate()).isEqualTo(60);
    }
}
