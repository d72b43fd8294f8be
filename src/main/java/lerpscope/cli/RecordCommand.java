package lerpscope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import lerpscope.cli.options.Check;
import lerpscope.cli.options.CheckOptions;
import lerpscope.cli.options.OutputOptions;
import lerpscope.cli.output.Terminal;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.Gzip;
import lerpscope.io.InputFile;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.io.engines.GameRun;
import lerpscope.io.engines.Recorders;
import lerpscope.io.engines.RunOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "record",
        description = "Runs a Godot game, records it and checks the recording. It changes nothing in the project.",
        footer = "Its exit status is that of \"lerpscope check\".")
final class RecordCommand implements Callable<Integer> {
    /** No multiple of any usual tick rate, since some faults hide at a multiple. */
    private static final int HEADLESS_FPS = 144;

    private static final int HEADLESS_SECONDS = 10;
    private static final int MOST_FPS = 1000;

    @Parameters(index = "0", paramLabel = "godot", description = "The engine. For Unity, see \"lerpscope recorder\".")
    private String engine = "";

    @Parameters(index = "1", paramLabel = "PROJECT", description = "The folder that holds project.godot.")
    private Path project = Path.of("");

    @Parameters(
            index = "2..*",
            paramLabel = "ARGUMENT",
            description = "After --, what the game gets from OS.get_cmdline_user_args().")
    private List<String> gameArguments = new ArrayList<>();

    @Option(
            names = "--godot",
            paramLabel = "PROGRAM",
            description = "Godot 4.4 or newer. Default: the variable GODOT, or else godot4 or godot on the PATH.")
    private @Nullable String program;

    @Option(names = "--scene", paramLabel = "SCENE", description = "Runs this scene in place of the main one.")
    private @Nullable String scene;

    @Option(names = "--headless", description = "Runs without a window or input, with even frames, as fast as it can.")
    private boolean isHeadless;

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "Ends the game after this long. Default: when you close it, or " + HEADLESS_SECONDS
                    + " if headless.")
    private @Nullable Double seconds;

    @Option(
            names = "--fps",
            paramLabel = "N",
            description = "The frame rate. Default: the game's own, or " + HEADLESS_FPS + " if headless.")
    private @Nullable Integer fps;

    @Option(
            names = Terminal.OUT_FLAG,
            paramLabel = "FILE",
            description =
                    "Where to keep the recording; - is standard output. Default: a new file in the temporary folder.")
    private @Nullable Path out;

    @Option(names = "--force", description = OutputOptions.FORCE_HELP)
    private boolean force;

    @Mixin
    private CheckOptions checking = new CheckOptions();

    @Mixin
    private Terminal terminal = new Terminal();

    @Override
    public Integer call() throws IOException {
        Check check = checking.check();
        GameRun run = Recorders.named(engine)
                .prepare(
                        project,
                        new RunOptions(
                                Optional.ofNullable(program),
                                Optional.ofNullable(scene),
                                seconds(),
                                fps(),
                                isHeadless,
                                gameArguments));
        if (out != null && !InputFile.isStandardStream(out)) {
            run.checkWriting(out);
            checkPlace(out);
        }

        // The game can only write plain text to a file, so any other output is made from that afterwards.
        Path passedOn = out != null && (InputFile.isStandardStream(out) || Gzip.isNamed(out)) ? out : null;
        Path recording = out == null || passedOn != null ? Files.createTempFile("lerpscope-", ".csv") : out;
        if (seconds().isEmpty()) {
            terminal.notice("Play until you have seen the jitter, then close the game.");
            terminal.notice("To watch it in the window while the game runs: lerpscope " + recording);
        }
        run.recordTo(recording, terminal::notice);
        if (passedOn != null) {
            passOn(recording, passedOn);
            recording.toFile().deleteOnExit();
        }
        int status =
                check.run(RecordingReader.read(recording, ImportOptions.NONE, terminal.progress("Reading")), terminal);
        if (passedOn == null) {
            terminal.notice("To see the recording in the window: lerpscope " + recording);
        }
        return status;
    }

    private void passOn(Path recording, Path output) {
        AtomicFileWriter.Content content = stream -> Files.copy(recording, stream);
        if (InputFile.isStandardStream(output)) {
            terminal.send(content);
        } else {
            AtomicFileWriter.write(output, OutputOptions.existing(force), content);
        }
    }

    /** The game writes the file, and would fail only once it has started. */
    private void checkPlace(Path file) {
        AtomicFileWriter.checkPlace(file, OutputOptions.existing(force));
        if (!Files.isWritable(file.toAbsolutePath().resolveSibling("."))) {
            throw new UserError("Cannot write " + file + ": its folder is read-only.");
        }
    }

    private OptionalDouble seconds() {
        if (seconds == null) {
            return isHeadless ? OptionalDouble.of(HEADLESS_SECONDS) : OptionalDouble.empty();
        }
        if (!(seconds > 0 && seconds <= Limits.SECONDS)) {
            throw new UserError("--seconds must be above 0 and at most " + Limits.SECONDS);
        }
        return OptionalDouble.of(seconds);
    }

    private OptionalInt fps() {
        if (fps == null) {
            return isHeadless ? OptionalInt.of(HEADLESS_FPS) : OptionalInt.empty();
        }
        if (fps < 1 || fps > MOST_FPS) {
            throw new UserError("--fps must be from 1 to " + MOST_FPS);
        }
        return OptionalInt.of(fps);
    }
}
