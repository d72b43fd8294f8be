package lerpscope.analysis.alignment;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import lerpscope.analysis.HandMadeGame;
import lerpscope.analysis.HandMadeGame.Frame;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** An actor goes round a circle at one unit a tick, and its sprite is drawn 1 to the right of it and 2 above. */
class SpriteOffsetTest {
    private static final double RADIUS = 8;

    static Stream<Arguments> wrongAlphas() {
        return Stream.of(
                wrong("no-interpolation", frame -> 1),
                wrong("constant-alpha", frame -> 0.5),
                wrong("reversed-blend", frame -> 1 - frame.alpha()),
                wrong("eased-blend", frame -> frame.alpha() * frame.alpha() * (3 - 2 * frame.alpha())));
    }

    private static Arguments wrong(String cause, ToDoubleFunction<Frame> alpha) {
        return Arguments.of(cause, alpha);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("wrongAlphas")
    void aWrongAlphaIsNamedDespiteTheOffset(String cause, ToDoubleFunction<Frame> alpha) {
        HandMadeGame game = new HandMadeGame()
                .lasting(6)
                .moving(tick -> RADIUS * Math.cos(tick / RADIUS))
                .drawing(frame -> frame.blend(alpha.applyAsDouble(frame)) + 1)
                .logging("sim_y", frame -> height(frame.tick()))
                .logging("render_y", frame -> {
                    double before = height(Math.max(0, frame.tick() - 1));
                    return before + (height(frame.tick()) - before) * alpha.applyAsDouble(frame) + 2;
                });

        assertThat(game.checked().causes()).containsExactly(cause);
    }

    private static double height(int tick) {
        return RADIUS * Math.sin(tick / RADIUS);
    }
}
