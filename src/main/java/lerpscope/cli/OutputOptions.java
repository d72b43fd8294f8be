package lerpscope.cli;

import java.nio.file.Path;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.csv.RecordingWriter;
import lerpscope.recording.Recording;
import lerpscope.settings.Decimals;
import picocli.CommandLine.Option;

/** Where a command writes. */
final class OutputOptions {
    @Option(names = "--out", required = true, paramLabel = "PATH", description = "Where to write.")
    Path path = Path.of("");

    @Option(names = "--force", description = "Replaces a file that is already there.")
    private boolean force;

    AtomicFileWriter.Existing existing() {
        return force ? AtomicFileWriter.Existing.REPLACE : AtomicFileWriter.Existing.KEEP;
    }

    /** Call before long work, so that a wrong name costs no time. */
    void check() {
        AtomicFileWriter.checkPlace(path, existing());
    }

    void write(Recording recording, String command, Terminal terminal) {
        AtomicFileWriter.write(path, existing(), RecordingWriter.csv(recording, command, terminal.progress("Writing")));
        terminal.say("Wrote " + Decimals.count(recording.history().rows()) + " rows ("
                + Decimals.count(recording.timeline().size()) + " frames) to " + path + ".");
        RecordingWriter.sizeWarning(recording).ifPresent(terminal::notice);
    }
}
