package lerpscope.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.cli.options.EngineOption;
import lerpscope.cli.options.ImportFlags;
import lerpscope.cli.options.MeasureOptions;
import lerpscope.cli.options.OutputOptions;
import lerpscope.cli.options.ScenarioOptions;
import lerpscope.cli.options.SelectionOptions;
import lerpscope.cli.options.SettingFlags;
import lerpscope.cli.output.Terminal;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.GameRecording;
import lerpscope.document.RecordingPair;
import lerpscope.document.SideCache;
import lerpscope.document.SimulatedSource;
import lerpscope.document.Source;
import lerpscope.guard.UserError;
import lerpscope.io.Gzip;
import lerpscope.io.InputFile;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.recording.Engine;
import lerpscope.report.Report;
import lerpscope.report.ReportDraft;
import lerpscope.report.ReportSubject;
import lerpscope.report.ReporterNotes;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;
import lerpscope.setup.Setup;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "report",
        description = "Writes a bug report: one zip with text, pictures, data and the set-up.",
        modelTransformer = SettingFlags.All.class)
final class ReportCommand implements Runnable {
    /** These say how a recording is read and measured. */
    private static final Set<Setting<?>> OF_THE_FILE = Set.of(Setting.FPS, Setting.TICK_RATE, Setting.STANDING_LIMIT);

    @Parameters(
            index = "0",
            paramLabel = "SCENARIO-OR-FILE",
            description = "A recording from a game, or " + ScenarioOptions.HELP)
    private String source = "";

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "AFTER",
            description =
                    "A later recording. The report then holds both, and sorts the causes into fixed, still there, new and not tested.")
    private @Nullable Path after;

    @Option(
            names = "--cause",
            paramLabel = "ID",
            description =
                    "Leads with this cause, as check names it, and pictures it. With --actor, the pictures follow that actor.")
    private String cause = "";

    @Option(names = "--title", description = "Your title for the report.")
    private String title = "";

    @Option(names = "--build", description = "The build of your game that shows it.")
    private String build = "";

    @Option(names = "--description", description = "What you saw, in your own words.")
    private String description = "";

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Mixin
    private SelectionOptions excerpt = new SelectionOptions();

    @Mixin
    private ScenarioOptions options = new ScenarioOptions();

    @Mixin
    private EngineOption engine = new EngineOption();

    @Mixin
    private ImportFlags importFlags = new ImportFlags();

    @Mixin
    private Terminal terminal = new Terminal();

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec command;

    @Override
    public void run() {
        Optional<Engine> chosen = engine.chosen();
        ReportSubject subject = subject();
        output.check();
        if (Gzip.isNamed(output.path)) {
            throw new UserError("A report is a zip, and the window could not open one inside " + output.path
                    + ". End its name in .zip.");
        }
        boolean simulated = InputFile.hasExtension(Path.of(source), ".toml")
                || BuiltInScenarios.NAMES.contains(source)
                || !(source.contains(".")
                        || Files.exists(Path.of(source))
                        || InputFile.isStandardStream(Path.of(source)));
        if (simulated && after != null) {
            throw new UserError("Before and after must both be recordings, and \"" + source
                    + "\" is not. Export it with run first.");
        }
        ComparisonSnapshot snapshot = ComparisonSnapshot.draw(
                new ComparisonSnapshot.Request(simulated ? simulation() : recordings(), true, "", 0), new SideCache());
        Engine named = snapshot.recordings().stream()
                .map(recording -> recording.madeWith().engine())
                .reduce(Engine.PLAIN, (earlier, later) -> later == Engine.PLAIN ? earlier : later);
        Report report =
                new ReportDraft(snapshot, excerpt.selection(), InitialView.NONE, chosen.orElse(named)).about(subject);
        output.write(report.zip(new ReporterNotes(title, build, description), terminal.progress("Drawing")), terminal);
        terminal.say("Wrote " + (output.isStandardOutput() ? "the report to " : "") + output.name() + ". Its verdict: "
                + Domain.Choice.word(report.verdict()) + ".");
    }

    /** The actor needs no naming: --actor leaves only it to be pictured. */
    private ReportSubject subject() {
        return cause.isEmpty()
                ? ReportSubject.WORST
                : new ReportSubject(Domain.Choice.of(Cause.class).parse("--cause", cause), "");
    }

    private Source recordings() {
        GameRecording first = game(Path.of(source));
        Source recordings = after == null ? first : RecordingPair.of(first, game(after));
        List<String> unused = flagsThatChangeNothing(recordings);
        if (!unused.isEmpty()) {
            terminal.notice(
                    "These flags are for a scenario, and change nothing here: " + String.join(", ", unused) + ".");
        }
        return recordings;
    }

    private List<String> flagsThatChangeNothing(Source recordings) {
        Stream<String> settings = Setting.all().stream()
                .filter(setting -> !recordings.takes(Side.B, setting) && !OF_THE_FILE.contains(setting))
                .map(SettingFlags::flag);
        return Stream.concat(Stream.of("--side", "--pacing", "--pacing-process"), settings)
                .filter(command.commandLine().getParseResult()::hasMatchedOption)
                .toList();
    }

    /** The chosen side is the one reported on, and so becomes A. */
    private Source simulation() {
        Setup setup = options.setup(source);
        return new SimulatedSource(
                setup.with(Side.A, setup.settings(options.side)).with(Side.B, setup.settings(options.side.other())));
    }

    /** Settings are those of the replay; the two rates describe the file. */
    private GameRecording game(Path file) {
        ImportedRecording imported = importFlags.read(file, rate(Setting.FPS), terminal);
        GameRecording game = GameRecording.of(
                String.valueOf(file.getFileName()), imported, ImportOptions.NONE, rate(Setting.TICK_RATE));
        return game.with(
                Side.B, SettingFlags.applyTo(game.replaySettings(), command, setting -> game.takes(Side.B, setting)));
    }

    private OptionalDouble rate(Setting<Double> setting) {
        String flag = SettingFlags.flag(setting);
        return MeasureOptions.rate(
                flag, command.commandLine().getParseResult().<@Nullable String>matchedOptionValue(flag, null));
    }
}
