package lerpscope.io.engines.run;

import java.nio.file.Path;

/** A game that is ready to be run and recorded, any number of times. */
public interface Game extends AutoCloseable {
    /** Refuses to write a file that is one of the game's own. */
    void checkWriting(Path file);

    /** Returns when the run has ended, and refuses one that never began. */
    RunEnd play(RunOptions options, Path recording);

    /** Ends a run that is going on, and removes what was made for it. Any thread may call this, and more than once. */
    @Override
    void close();
}
