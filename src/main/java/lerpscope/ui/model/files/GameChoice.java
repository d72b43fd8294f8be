package lerpscope.ui.model.files;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Consumer;
import lerpscope.io.engines.Games;
import lerpscope.io.engines.run.Game;
import lerpscope.io.engines.run.RunOptions;
import lerpscope.settings.Domain;
import lerpscope.ui.model.preferences.UserPreferences;

/**
 * What the user has chosen to record. A text that is left empty stands for the usual.
 *
 * @param target the game's folder, page or address
 * @param program the engine's or the browser's
 */
public record GameChoice(String target, String program, String scene, String fps) {
    private static final Domain.Range RATES = Domain.Range.whole(1, 1000);

    static GameChoice lastIn(UserPreferences preferences) {
        return new GameChoice(
                preferences.text("game-target"),
                preferences.text("game-program"),
                preferences.text("game-scene"),
                preferences.text("game-fps"));
    }

    void keepIn(UserPreferences preferences) {
        preferences.keep("game-target", target);
        preferences.keep("game-program", program);
        preferences.keep("game-scene", scene);
        preferences.keep("game-fps", fps);
    }

    Game open(Consumer<String> log) {
        return Games.open(Games.engineOf(target), target, given(program), log);
    }

    RunOptions options() {
        return new RunOptions(
                RunOptions.Display.WINDOW,
                given(scene),
                OptionalDouble.empty(),
                fps.isEmpty()
                        ? OptionalInt.empty()
                        : OptionalInt.of(RATES.parse("Frame rate", fps).intValue()),
                Optional.empty(),
                Optional.empty(),
                RunOptions.USUAL_WAIT_SECONDS,
                List.of(),
                List.of());
    }

    private static Optional<String> given(String text) {
        return Optional.of(text).filter(any -> !text.isEmpty());
    }
}
