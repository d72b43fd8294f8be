package lerpscope.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import lerpscope.Run;
import lerpscope.recording.Points;
import lerpscope.settings.Side;
import lerpscope.setup.HistoryCache;
import lerpscope.setup.Setup;
import org.junit.jupiter.api.Test;

/** The faults that are in the ticks or the loop, and not in the drawing. */
class SimulatedFaultsTest {
    @Test
    void aFloatClockAfterTwoDaysMovesInSixtyFourthsOfASecond() {
        Run run = Run.of("walk --fps 50 --clock accumulator --float-clock-hours 48");

        assertThat(run.strides("monster-13", 10, 100)).containsOnly(new double[] {1.6 / 64, 3.2 / 64}, within(1e-5));
        assertThat(run.recording().timeline().lengthNanos(20)).isEqualTo(20_000_000);
    }

    @Test
    void farFromTheOriginOnlyFloatsAreCoarse() {
        String far = "walk --fps 80 --world-offset 500000";

        assertThat(Run.of(far).strides("monster-13", 10, 100)).containsOnly(new double[] {.02}, within(1e-5));
        assertThat(Run.of(far + " --position-type float").strides("monster-13", 10, 100))
                .containsOnly(0, 1 / 32.0);
    }

    @Test
    void anUnstableContactZigZagsTheTicks() {
        Points ticks = Run.of("walk --contact-jitter 0.1")
                .track("monster-13")
                .actor()
                .log()
                .positions();

        assertThat(IntStream.range(0, 4).mapToDouble(tick -> ticks.get(tick).y()))
                .containsExactly(0.0, 0.1, 0.0, 0.1);
    }

    @Test
    void aFaultInOneSidesTicksLeavesTheOtherSideAlone() {
        Setup setup = Run.of("walk --contact-jitter 0.1 --player-motion frame").setup();
        HistoryCache cache = new HistoryCache();

        assertThat(cache.history(setup, Side.A).actors().get(0).movedBetweenTicks())
                .isNotNull();
        assertThat(Run.csv(cache.recording(setup, Side.B)))
                .isEqualTo(Run.csv(Run.of("walk").recording()));
    }

    @Test
    void anActorWithItsOwnSeedChangesNoOtherActorsWandering() {
        String bat = """
                [[actor]]
                name = "bat"
                spread = 5
                script = [{ do = "wander", speed = 3 }]
                """;
        String newcomer = "[[actor]]\nname = \"newcomer\"\n";
        double[] alone = Run.ofToml(bat, "").drawnX("bat", 50, 5);

        assertThat(Run.ofToml(newcomer + "seed = 7\n" + bat, "").drawnX("bat", 50, 5))
                .isEqualTo(alone);
        assertThat(Run.ofToml(newcomer + bat, "").drawnX("bat", 50, 5)).isNotEqualTo(alone);
    }
}
