package lerpscope.analysis.alignment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import lerpscope.analysis.HandMadeGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PathAlignmentTest {
    @Test
    void aCorrectBlendShowsTheMomentOneTickAgo() {
        PathAlignment alignment = new HandMadeGame().analysis().alignment();
        assertThat(alignment.shownTick(52)).isCloseTo(9.5, within(1e-5));
        assertThat(alignment.lagMillis(52)).isCloseTo(100, within(1e-3));
        assertThat(alignment.expectedStep(52)).isEqualTo(10);
        assertThat(alignment.impliedAlpha(52)).isCloseTo(0.5, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource({"0.4, false", "0.6, true", "3, true"})
    void aLagOfOverOneAndAHalfTicksIsABuffer(double delayTicks, boolean buffered) {
        PathAlignment alignment = new HandMadeGame()
                .drawing(frame -> Math.max(0, frame.correct() - delayTicks))
                .analysis()
                .alignment();
        assertThat(alignment.usualLagTicks(100)).isCloseTo(1 + delayTicks, within(1e-5));
        assertThat(alignment.isBuffered(100)).isEqualTo(buffered);
    }

    @Test
    void aPathThatDoublesBackIsMatchedOnTheRightPass() {
        // It paces between 0 and 4, three ticks behind, so most places were passed again more recently.
        DoubleUnaryOperator pacing = tick -> 4 - Math.abs(Math.max(0, tick) % 8 - 4);
        PathAlignment alignment = new HandMadeGame()
                .moving(pacing::applyAsDouble)
                .drawing(frame -> pacing.applyAsDouble(frame.tick() + frame.alpha() - 3))
                .analysis()
                .alignment();
        assertThat(IntStream.range(25, 190).mapToDouble(alignment::lagTicks).toArray())
                .containsOnly(new double[] {3}, within(1e-5));
    }

    @Test
    void theUsualLagFollowsABufferThatGrows() {
        PathAlignment alignment = new HandMadeGame()
                .lasting(10)
                .drawing(frame -> frame.correct() - Math.max(0, Math.min(2, frame.seconds() - 4)))
                .analysis()
                .alignment();
        assertThat(alignment.usualLagTicks(100)).isCloseTo(1, within(1e-5));
        assertThat(alignment.usualLagTicks(450)).isCloseTo(3, within(1e-5));
    }

    @Test
    void anOvershootIsItsDistanceFromThePath() {
        // It stops at 20, and is drawn 0.5 beyond that half way through the tick.
        PathAlignment alignment = new HandMadeGame()
                .moving(tick -> Math.min(20, tick))
                .drawing(frame -> frame.blend(1 + frame.alpha()))
                .analysis()
                .alignment();
        assertThat(alignment.distanceFromPath(102)).isCloseTo(0.5, within(1e-6));
    }
}
