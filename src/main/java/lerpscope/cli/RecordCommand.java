package lerpscope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import lerpscope.analysis.Verdict;
import lerpscope.cli.options.Check;
import lerpscope.cli.options.CheckOptions;
import lerpscope.cli.options.OutputOptions;
import lerpscope.cli.options.RunFlags;
import lerpscope.cli.output.CheckedRun;
import lerpscope.cli.output.ExitStatus;
import lerpscope.cli.output.RunsOutput;
import lerpscope.cli.output.Terminal;
import lerpscope.guard.UserError;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.Gzip;
import lerpscope.io.InputFile;
import lerpscope.io.InputProtection;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.io.engines.Games;
import lerpscope.io.engines.run.Game;
import lerpscope.io.engines.run.RecordedRun;
import lerpscope.io.engines.run.RunOptions;
import lerpscope.io.setup.ReproCommand;
import lerpscope.recording.Engine;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "record",
        description = "Runs a game, records it and checks the recording. It changes nothing in the game.",
        footer = "Its exit status is that of \"lerpscope check\" on the worst run. A run that broke never passes.")
final class RecordCommand implements Callable<Integer> {
    @Parameters(
            index = "0",
            paramLabel = "godot|web",
            description = "The engine. For Unity, see \"lerpscope recorder\".")
    private String engine = "";

    @Parameters(
            index = "1",
            paramLabel = "GAME",
            description =
                    "The folder that holds project.godot; or for the web a folder, an HTML file or the address of a dev server.")
    private String target = "";

    @Parameters(
            index = "2..*",
            paramLabel = "ARGUMENT",
            description =
                    "After --, what the game gets from OS.get_cmdline_user_args(), or as the query of its address.")
    private List<String> gameArguments = new ArrayList<>();

    @Option(
            names = {"--godot", "--browser"},
            paramLabel = "PROGRAM",
            description =
                    "Godot 4.4 or newer; or Chrome, Edge or Chromium. Default: the variable GODOT, or else the one that is installed.")
    private @Nullable String program;

    @Mixin
    private RunFlags running = new RunFlags();

    @Option(names = "--save-input", paramLabel = "FILE", description = "Keeps your keys, mouse and pad, for --input.")
    private @Nullable Path saveInput;

    @Option(
            names = Terminal.OUT_FLAG,
            paramLabel = "FILE",
            description =
                    "Where to keep the worst run's recording; - is standard output. Default: a new file in the temporary folder.")
    private @Nullable Path out;

    @Option(names = "--force", description = OutputOptions.FORCE_HELP)
    private boolean force;

    @Mixin
    private CheckOptions checking = new CheckOptions();

    @Mixin
    private Terminal terminal = new Terminal();

    /** The files that are of no use once the command has ended. */
    private final Set<Path> temporary = new HashSet<>();

    @Override
    public Integer call() throws IOException {
        Check check = checking.check();
        RunOptions options = running.options(gameArguments);
        List<OptionalInt> rates = running.rates();
        try (Game game = Games.open(engine, target, Optional.ofNullable(program), terminal::notice)) {
            checkOutputs(game, options);
            List<CheckedRun> runs = CheckedRun.inTheLightOfEachOther(runAll(game, options, rates, check), check.gate());
            CheckedRun worst = Collections.max(runs, CheckedRun.WORST_LAST);
            Optional<Path> kept = keep(worst.run());
            Engine advised = check.engine().orElse(worst.recording().madeWith().engine());
            if (check.json()) {
                terminal.say(RunsOutput.json(runs, worst, advised).toPrettyString());
            } else {
                RunsOutput.printText(runs, worst, advised, terminal);
            }
            kept.ifPresent(file -> terminal.notice("To see the recording in the window: " + commandToOpen(file)));
            return ExitStatus.of(worst.result().verdict());
        } catch (UserError error) {
            if (check.json()) {
                terminal.say(RunsOutput.jsonOf(error).toPrettyString());
            }
            throw error;
        } finally {
            temporary.forEach(file -> FileUtils.deleteQuietly(file.toFile()));
        }
    }

    private static String commandToOpen(Path file) {
        return "lerpscope " + ReproCommand.line(List.of(ReproCommand.file(file.toString())));
    }

    private Path temporaryFile(String extension) throws IOException {
        Path file = Files.createTempFile("lerpscope-", extension);
        temporary.add(file);
        return file;
    }

    /** The game writes these files, and would fail only once it has started. */
    private void checkOutputs(Game game, RunOptions options) {
        Optional.ofNullable(out).ifPresent(OutputOptions::checkNameOfRecording);
        List<Path> others = new ArrayList<>(options.input().stream().toList());
        for (Path file : Stream.of(out, saveInput).filter(Objects::nonNull).toList()) {
            if (file.equals(out) && InputFile.isStandardStream(file)) {
                continue;
            }
            if (others.stream()
                    .anyMatch(other -> other.toAbsolutePath()
                            .normalize()
                            .equals(file.toAbsolutePath().normalize()))) {
                throw new UserError("--out, --input and --save-input each need a file of their own.");
            }
            InputProtection.check(file, others);
            others.add(file);
            game.checkWriting(file);
            AtomicFileWriter.checkPlace(file, OutputOptions.existing(force));
            if (!Files.isWritable(file.toAbsolutePath().resolveSibling("."))) {
                throw new UserError("Cannot write " + file + ": its folder is read-only.");
            }
        }
    }

    /** A person plays only the first run, and the others repeat that play. */
    private List<CheckedRun> runAll(Game game, RunOptions asked, List<OptionalInt> rates, Check check)
            throws IOException {
        boolean repeatsFirst =
                rates.size() > 1 && !asked.isHeadless() && asked.input().isEmpty();
        Optional<Path> play = fileForThePlay(repeatsFirst);
        List<CheckedRun> runs = new ArrayList<>();
        for (OptionalInt rate : rates) {
            RunOptions options = asked.at(rate);
            if (runs.isEmpty() && play.isPresent()) {
                options = options.saving(play.get());
            } else if (repeatsFirst) {
                options = options.repeating(play.orElseThrow());
            }
            // The game can only write plain text to a file, so any other output is made from that afterwards.
            Path file = out == null || rates.size() > 1 || InputFile.isStandardStream(out) || Gzip.isNamed(out)
                    ? temporaryFile(".csv")
                    : out;
            if (options.isOpenEnded()) {
                terminal.notice("Play until you have seen the jitter, then close the game.");
                terminal.notice("To watch it in the window while the game runs: " + commandToOpen(file));
            }
            try {
                runs.add(runOnce(game, options, file, check));
            } catch (UserError leftNothing) {
                // A fault that an earlier run has shown is a fault all the same.
                if (runs.stream().noneMatch(run -> run.result().verdict() == Verdict.FAIL)) {
                    throw leftNothing;
                }
                terminal.notice("At " + rate.orElseThrow() + " fps: " + leftNothing.reason());
            }
        }
        return runs;
    }

    /** A new file is written as the play goes on, so that Ctrl+C keeps it. One that is there stays until the play has ended. */
    private Optional<Path> fileForThePlay(boolean isRepeated) throws IOException {
        if (saveInput != null && !Files.exists(saveInput)) {
            return Optional.of(saveInput);
        }
        return saveInput != null || isRepeated ? Optional.of(temporaryFile(".jsonl")) : Optional.empty();
    }

    private CheckedRun runOnce(Game game, RunOptions options, Path file, Check check) {
        RecordedRun run = RecordedRun.of(game, options, file, terminal::notice);
        if (saveInput != null && options.saveInput().filter(temporary::contains).isPresent()) {
            keepCopy(options.saveInput().get(), saveInput, run, "play");
        }
        ImportedRecording imported = run.read(terminal.progress("Reading"));
        return new CheckedRun(run, imported.recording(), check.resultOf(imported));
    }

    /** Returns where the window can open it. */
    private Optional<Path> keep(RecordedRun run) {
        if (out == null || !temporary.contains(run.file())) {
            temporary.remove(run.file());
            return Optional.of(run.file());
        }
        if (InputFile.isStandardStream(out)) {
            terminal.send(stream -> Files.copy(run.file(), stream));
            return Optional.empty();
        }
        return Optional.of(keepCopy(run.file(), out, run, "recording"));
    }

    /** What a run that broke has left never takes the place of an earlier file. */
    private Path keepCopy(Path made, Path asked, RecordedRun run, String what) {
        temporary.remove(made);
        if (run.end().error().isPresent() && Files.exists(asked)) {
            terminal.notice(asked + " keeps the earlier " + what + ", and this run's is " + made + ".");
            return made;
        }
        AtomicFileWriter.write(asked, OutputOptions.existing(force), stream -> Files.copy(made, stream));
        temporary.add(made);
        return asked;
    }
}
