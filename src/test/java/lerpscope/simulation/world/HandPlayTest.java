package lerpscope.simulation.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import lerpscope.Run;
import lerpscope.io.setup.BuiltIns;
import lerpscope.recording.Events;
import lerpscope.recording.Points;
import lerpscope.recording.TickHistory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HandPlayTest {
    private static Run play(String scenario, Input... inputs) {
        return Run.of(BuiltIns.load(scenario).setup().withInputs(List.of(inputs)), "--seconds 3 --fps 60");
    }

    private static Input on(int tick, Input.Key... keys) {
        return Input.onTick(tick, 20, Set.of(keys));
    }

    @Test
    void aDirectionHoldsFromItsTickUntilTheNextInput() {
        Points path = play("walk", on(10, Input.Key.RIGHT), on(14))
                .track("player")
                .actor()
                .log()
                .positions();
        assertThat(IntStream.of(9, 10, 13, 14, 50)
                        .mapToObj(tick -> path.get(tick).x()))
                .containsExactly(0.0, .25, 1.0, 1.0, 1.0);
    }

    @Test
    void actionsHappenOnce() {
        Run run = play(
                "walk",
                on(1, Input.Key.ATTACK),
                on(10, Input.Key.BLINK),
                on(20, Input.Key.LOAD),
                on(30, Input.Key.DASH));
        TickHistory history = run.recording().history();
        assertThat(history.ticksWith(Events.HIT)).containsExactly(1);
        assertThat(history.ticksWith(Events.TELEPORT)).containsExactly(10);
        assertThat(history.ticksWith(Events.LOAD)).containsExactly(20);
        assertThat(history.ticksWith(Events.DASH)).containsExactly(30, 31, 32);
    }

    @Test
    void framesShownWhilePlayingEqualThoseOfTheFinishedPlay() {
        List<Input> inputs = List.of(
                on(5, Input.Key.RIGHT), on(15, Input.Key.ATTACK), on(25, Input.Key.UP, Input.Key.BLINK), on(40));
        Run finished = play("arena", inputs.toArray(Input[]::new));
        for (int known = 1; known < inputs.size(); known++) {
            Run soFar = play("arena", inputs.subList(0, known).toArray(Input[]::new));
            int framesShown = inputs.get(known).tick(20) * 3 + 1;
            for (String actor : List.of("player", "hound")) {
                assertThat(soFar.drawnX(actor, 0, framesShown)).containsExactly(finished.drawnX(actor, 0, framesShown));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 20, 60, 240})
    void anInputLandsOnTheTickItWasMadeFor(int tickRate) {
        assertThat(IntStream.range(0, 2000))
                .allMatch(tick -> Input.onTick(tick, tickRate, Set.of()).tick(tickRate) == tick);
    }
}
