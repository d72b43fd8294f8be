package lerpscope.analysis.clock;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import lerpscope.analysis.HandMadeGame;
import lerpscope.diagnosis.Checked;
import org.junit.jupiter.api.Test;

class TickClockTest {
    private static TickClock clockOf(HandMadeGame game) {
        return game.checked().analyzer().clock().orElseThrow();
    }

    @Test
    void theTimeInTicksIsTheTickPlusAlpha() {
        TickClock clock = clockOf(new HandMadeGame());
        assertThat(clock.rate()).isEqualTo(10);
        assertThat(clock.now(0)).isCloseTo(0.1, within(1e-9));
        assertThat(clock.now(52)).isCloseTo(10.5, within(1e-9));
        assertThat(clock.segments().spans()).hasSize(1);
    }

    @Test
    void aRateThatIsNoWholeNumberIsFitted() {
        assertThat(clockOf(new HandMadeGame().atRates(62.5, 144)).rate()).isEqualTo(62.5);
    }

    @Test
    void aPauseStartsANewSpanAndLeavesTheRateAlone() {
        TickClock clock = clockOf(new HandMadeGame().pausing(1, 2));
        assertThat(clock.rate()).isEqualTo(10);
        assertThat(clock.segments().spans()).hasSize(2);
        // Frame 175 is at 3.51 s, of which the game ran 2.51. Arrivals fix a phase only to a frame, or 0.2 ticks.
        assertThat(clock.now(175)).isCloseTo(25.1, within(0.2));
    }

    @Test
    void lateTicksThatCatchUpKeepTheSpanAndAreOverdue() {
        Checked checked = new HandMadeGame().withTicksHeldUp(2, 2.3).checked();
        TrackClock clock = checked.analysis().alignment().clock();
        assertThat(clock.clock().segments().spans()).hasSize(1);
        // Tick 20 was due on sample 100, which could still be the last frame of tick 19 under another phase.
        assertThat(IntStream.range(0, 200).filter(clock::isOverdue))
                .containsExactlyElementsOf(IntStream.range(101, 115).boxed().toList());
    }

    @Test
    void timesInMillisecondsMakeNoTickOverdue() {
        TrackClock clock = Checked.of(new HandMadeGame().atRates(60, 144).csv().timesInMilliseconds())
                .analysis()
                .alignment()
                .clock();
        assertThat(clock.rate()).isEqualTo(60);
        assertThat(IntStream.range(0, 576).filter(clock::isOverdue)).isEmpty();
    }
}
