package lerpscope.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import lerpscope.cli.options.FileArguments;
import lerpscope.cli.output.ExitStatus;
import lerpscope.cli.output.StandardOutput;
import lerpscope.cli.output.Terminal;
import lerpscope.guard.UserError;
import lerpscope.io.InputFile;
import lerpscope.io.Version;
import lerpscope.io.setup.BuiltInScenarios;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The root command: it opens the window, or hands over to a subcommand. */
@Command(
        name = "lerpscope",
        description = "Makes a game's blend between ticks visible and measurable. With no command, opens the window.",
        mixinStandardHelpOptions = true,
        scope = CommandLine.ScopeType.INHERIT,
        versionProvider = Cli.VersionText.class,
        sortOptions = false,
        usageHelpWidth = 100)
public final class Cli implements Runnable {
    private static final List<Class<?>> COMMANDS = List.of(
            RunCommand.class,
            CheckCommand.class,
            CompareCommand.class,
            ReplayCommand.class,
            SweepCommand.class,
            ReportCommand.class,
            HandOverCommand.class,
            RecordCommand.class,
            RecorderCommand.class);

    @Parameters(
            arity = "0..2",
            paramLabel = "FILE",
            scope = CommandLine.ScopeType.LOCAL,
            description =
                    "A scenario, set-up, recording or report to open in the window; or two recordings, to compare there.")
    private List<String> files = new ArrayList<>();

    private final Consumer<List<String>> window;

    private Cli(Consumer<List<String>> window) {
        this.window = window;
    }

    /** Runs a command line on the process's own streams, and returns its exit status. */
    public static int execute(String[] arguments, Consumer<List<String>> window) {
        return execute(
                Windows.argumentsAsTyped(arguments),
                window,
                new FileOutputStream(FileDescriptor.out),
                Terminal.standardError());
    }

    public static int execute(String[] arguments, Consumer<List<String>> window, OutputStream output, PrintWriter err) {
        StandardOutput out = new StandardOutput(output, Terminal.outputCharset());
        CommandLine line = new CommandLine(new Cli(window));
        commandsFor(arguments).forEach(command -> line.addSubcommand(new CommandLine(command)));
        line.setOut(out)
                .setErr(err)
                .setExpandAtFiles(false)
                .setOverwrittenOptionsAllowed(true)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, ignored) -> refuse(
                        err,
                        mistake.getMessage() + "\nSee \""
                                + mistake.getCommandLine().getCommandSpec().qualifiedName() + " --help\"."))
                .setExecutionStrategy(Cli::runChecked)
                // A failure that follows from lost output is told once, below.
                .setExecutionExceptionHandler((failure, command, parsed) ->
                        out.finish().isPresent() ? ExitStatus.WRONG_CALL : refuse(err, UserError.describe(failure)));
        try {
            FileArguments.checkSpelling(arguments);
            int status = line.execute(arguments);
            return out.finish().map(failure -> outputLost(err, failure)).orElse(status);
        } catch (RuntimeException | Error failure) {
            // Left to Java, an error such as a missing system library would exit with 1, as a failed check does.
            out.flush();
            return refuse(err, UserError.describe(failure));
        } finally {
            err.flush();
        }
    }

    /** Reading the options of every command takes a tenth of a short check, so a call that names one gets only that. */
    private static List<Class<?>> commandsFor(String[] arguments) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> arguments.length > 0
                        && command.getAnnotation(Command.class).name().equals(arguments[0]))
                .toList();
        return named.isEmpty() ? COMMANDS : named;
    }

    private static int runChecked(CommandLine.ParseResult parsed) {
        for (CommandLine command : parsed.asCommandLineList()) {
            try {
                FileArguments.of(command.getCommandSpec()).check();
            } catch (UserError | InvalidPathException refused) {
                return refuse(command.getErr(), UserError.describe(refused));
            }
        }
        return new CommandLine.RunLast().execute(parsed);
    }

    /** A reader such as "head" closes its pipe on purpose, which needs no message. */
    private static int outputLost(PrintWriter err, IOException failure) {
        return "Broken pipe".equals(failure.getMessage()) || Windows.writesToAPipe()
                ? ExitStatus.WRONG_CALL
                : refuse(err, "Cannot write standard output: " + failure.getMessage() + ".");
    }

    /** For a failure outside any command. */
    public static int refuse(UserError error) {
        return refuse(Terminal.standardError(), error.reason());
    }

    private static int refuse(PrintWriter err, String message) {
        err.println("lerpscope: " + message);
        return ExitStatus.WRONG_CALL;
    }

    @Override
    public void run() {
        for (String file : files) {
            if (InputFile.isPipe(Path.of(file))) {
                throw new UserError("The window reads its file more than once, so it cannot open a pipe or standard"
                        + " input. Save that as a file first, or give it to a command such as \"check\".");
            }
            if (!Files.exists(Path.of(file))) {
                if (!BuiltInScenarios.NAMES.contains(file)) {
                    throw new UserError(
                            "\"" + file + "\" is no command, built-in scenario or file. See \"lerpscope --help\".");
                }
                if (files.size() > 1) {
                    throw new UserError("Only recordings can be compared, and \"" + file
                            + "\" is a scenario. See \"lerpscope --help\".");
                }
            }
        }
        window.accept(List.copyOf(files));
    }

    static final class VersionText implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"lerpscope " + Version.NUMBER};
        }
    }
}
