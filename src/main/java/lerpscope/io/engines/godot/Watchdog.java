package lerpscope.io.engines.godot;

import java.nio.file.Path;
import lerpscope.io.engines.run.RunOptions;

/** Tells that a game has hung, by a recording that has stopped growing. */
final class Watchdog {
    private final Path recording;
    private final RunOptions options;
    private long length = -1;
    private long grewAtNanos;

    Watchdog(Path recording, RunOptions options) {
        this.recording = recording;
        this.options = options;
    }

    boolean hasHung() {
        if (recording.toFile().length() != length) {
            length = recording.toFile().length();
            grewAtNanos = System.nanoTime();
        }
        return !options.isOpenEnded() && System.nanoTime() - grewAtNanos > options.waitSeconds() * 1e9;
    }
}
