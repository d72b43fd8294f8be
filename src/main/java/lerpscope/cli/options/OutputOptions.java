package lerpscope.cli.options;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import lerpscope.cli.output.Terminal;
import lerpscope.guard.UserError;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.InputFile;
import lerpscope.io.InputProtection;
import lerpscope.io.csv.RecordingWriter;
import lerpscope.recording.Recording;
import lerpscope.settings.Decimals;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Where a command writes: a file, or standard output. */
public final class OutputOptions {
    public static final String FORCE_HELP = "Replaces a file that is already there, unless it is an input.";

    @Option(
            names = Terminal.OUT_FLAG,
            required = true,
            paramLabel = "PATH",
            description = "Where to write; - is standard output.")
    public Path path = Path.of("");

    @Option(names = "--force", description = FORCE_HELP)
    private boolean force;

    @Spec(Spec.Target.MIXEE)
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec command;

    public AtomicFileWriter.Existing existing() {
        return existing(force);
    }

    public static AtomicFileWriter.Existing existing(boolean force) {
        return force ? AtomicFileWriter.Existing.REPLACE : AtomicFileWriter.Existing.KEEP;
    }

    public boolean isStandardOutput() {
        return InputFile.isStandardStream(path);
    }

    /** What a message calls the output. */
    public String name() {
        return isStandardOutput() ? "standard output" : path.toString();
    }

    /** Call before long work, with any files that are written beside the output, so that a wrong name costs no time. */
    public void check(Path... beside) {
        if (isStandardOutput()) {
            return;
        }
        AtomicFileWriter.checkPlace(path, existing());
        for (Path file : beside) {
            InputProtection.check(file, FileArguments.of(command).inputs());
            AtomicFileWriter.checkPlace(file, existing());
        }
    }

    public void write(AtomicFileWriter.Content content, Terminal terminal) {
        write(content, Map.of(), terminal);
    }

    /** Standard output has no place beside it, so it gets the main content alone. */
    public void write(AtomicFileWriter.Content content, Map<Path, AtomicFileWriter.Content> beside, Terminal terminal) {
        if (isStandardOutput()) {
            terminal.send(content);
            return;
        }
        check(beside.keySet().toArray(Path[]::new));
        Map<Path, AtomicFileWriter.Content> files = new LinkedHashMap<>(Map.of(path, content));
        files.putAll(beside);
        AtomicFileWriter.writeAll(files, existing());
    }

    public void write(Recording recording, String reproduction, Terminal terminal) {
        checkNameOfRecording(path);
        write(RecordingWriter.csv(recording, reproduction, terminal.progress("Writing")), terminal);
        terminal.say("Wrote " + Decimals.count(recording.history().rows()) + " rows ("
                + Decimals.count(recording.timeline().size()) + " frames) to " + name() + ".");
        RecordingWriter.sizeWarning(recording).ifPresent(terminal::notice);
    }

    /** The window and the commands tell these kinds of file by their names, and would refuse a recording under one. */
    public static void checkNameOfRecording(Path file) {
        if (InputFile.hasExtension(file, ".toml") || InputFile.hasExtension(file, ".zip")) {
            throw new UserError("This writes a recording, and " + file
                    + " is the name of a set-up or a report. End it in .csv or .csv.gz.");
        }
    }
}
