package lerpscope.io.engines;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import lerpscope.guard.UserError;
import lerpscope.io.engines.godot.GodotGame;
import lerpscope.io.engines.godot.GodotProject;
import lerpscope.io.engines.run.Game;
import lerpscope.io.engines.web.Site;
import lerpscope.io.engines.web.WebGame;

/** Makes a game of any engine ready to be run. */
public final class Games {
    public static final String GODOT = "godot";
    public static final String WEB = "web";

    private Games() {}

    /**
     * Refuses a game that is not there.
     *
     * @param program the engine's or the browser's; empty to look for it
     * @param log takes the game's output, on any thread
     */
    public static Game open(String engine, String target, Optional<String> program, Consumer<String> log) {
        return switch (engine.toLowerCase(Locale.ROOT)) {
            case GODOT -> new GodotGame(Recorders.GODOT, GodotProject.at(Path.of(target)), program, log);
            case WEB -> new WebGame(Site.of(target), program, log);
            default ->
                throw new UserError("Only a game for godot or the web can be run from here. For Unity, add the script"
                        + " from \"lerpscope recorder unity\" to the game.");
        };
    }

    /** By what is there: a Godot project, or else a page. */
    public static String engineOf(String target) {
        return !Site.isAddress(target) && GodotProject.isOne(Path.of(target)) ? GODOT : WEB;
    }
}
