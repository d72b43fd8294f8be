package lerpscope.diagnosis;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Locale;
import lerpscope.analysis.HandMadeGame;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A recording can start while an actor is already drawn over its last step again, and then never has that step. */
class StepBeforeTheFileTest {
    /** It rests for two seconds, and then walks one unit a tick. Its blend starts this far back while it rests. */
    private static HandMadeGame restingAtFirst(double back) {
        return new HandMadeGame()
                .moving(tick -> Math.max(0, tick - 20))
                .drawing(frame -> frame.tick() <= 20 ? -back * (1 - frame.alpha()) : frame.correct());
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.4, 1, 1.5, 2.5})
    void itNeedNotBeAsLongAsTheLaterSteps(double length) {
        assertThat(restingAtFirst(length).checked().causes()).containsExactly("stale-segment");
    }

    @Test
    void aStartThatIsManyStepsAwayIsNoStep() {
        assertThat(restingAtFirst(20).checked().causes()).containsExactly("mixed-spaces");
    }

    @Test
    void aShortOffsetThatStaysWhenItWalksIsNoStepEither() {
        HandMadeGame game = restingAtFirst(0).drawing(frame -> frame.correct() - 2 * (1 - frame.alpha()));

        assertThat(game.checked().causes()).containsExactly("mixed-spaces");
    }

    /** With 900 frames at five a tick, evenly spaced probes would all have one α, and take the step for an offset. */
    @Test
    void anActorThatNeverMovesIsHeldToTheStepsOfTheOthers() {
        StringBuilder csv = new StringBuilder("time,tick,actor,sim_x,render_x\n");
        for (int frame = 0; frame < 900; frame++) {
            int tick = frame / 5;
            double alpha = frame % 5 / 5.0;
            String row = "%.2f,%d,%s,%d,%.3f%n";
            csv.append(String.format(Locale.ROOT, row, frame / 100.0, tick, "idler", 50, 49 + alpha));
            csv.append(String.format(Locale.ROOT, row, frame / 100.0, tick, "walker", tick, tick - 1 + alpha));
        }

        Checked checked = Checked.ofText(csv.toString());

        assertThat(checked.causes()).containsExactly("stale-segment");
        assertThat(checked.actorsWith("stale-segment")).containsExactly("idler");
    }
}
