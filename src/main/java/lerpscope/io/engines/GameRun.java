package lerpscope.io.engines;

import java.nio.file.Path;
import java.util.function.Consumer;

/** One run of a game that is ready to be recorded. */
public interface GameRun {
    /** Refuses a recording that would replace one of the game's own files. */
    void checkWriting(Path recording);

    /** Returns when the game has ended. The engine's own output goes to the log. */
    void recordTo(Path recording, Consumer<String> log);
}
