package lerpscope.simulation.world;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import lerpscope.Run;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.recording.Events;
import lerpscope.recording.Points;
import lerpscope.recording.TickHistory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputControllerTest {
    private static Run play(String scenario, PlayerInput... inputs) {
        return Run.of(BuiltInScenarios.load(scenario).setup().withInputs(List.of(inputs)), "--seconds 3 --fps 60");
    }

    private static PlayerInput on(int tick, PlayerInput.Key... keys) {
        return PlayerInput.onTick(tick, 20, Set.of(keys));
    }

    @Test
    void aDirectionHoldsFromItsTickUntilTheNextInput() {
        Points path = play("walk", on(10, PlayerInput.Key.RIGHT), on(14))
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
                on(1, PlayerInput.Key.ATTACK),
                on(10, PlayerInput.Key.BLINK),
                on(20, PlayerInput.Key.LOAD),
                on(30, PlayerInput.Key.DASH));
        TickHistory history = run.recording().history();
        assertThat(history.ticksWith(Events.HIT)).containsExactly(1);
        assertThat(history.ticksWith(Events.TELEPORT)).containsExactly(10);
        assertThat(history.ticksWith(Events.LOAD)).containsExactly(20);
        assertThat(history.ticksWith(Events.DASH)).containsExactly(30, 31, 32);
    }

    @Test
    void framesShownWhilePlayingEqualThoseOfTheFinishedPlay() {
        List<PlayerInput> inputs = List.of(
                on(5, PlayerInput.Key.RIGHT),
                on(15, PlayerInput.Key.ATTACK),
                on(25, PlayerInput.Key.UP, PlayerInput.Key.BLINK),
                on(40));
        Run finished = play("arena", inputs.toArray(PlayerInput[]::new));
        for (int known = 1; known < inputs.size(); known++) {
            Run soFar = play("arena", inputs.subList(0, known).toArray(PlayerInput[]::new));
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
                .allMatch(tick -> PlayerInput.onTick(tick, tickRate, Set.of()).tick(tickRate) == tick);
    }
}
