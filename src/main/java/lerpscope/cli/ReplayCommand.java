package lerpscope.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.Selection;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.cli.options.FrameRateOption;
import lerpscope.cli.options.ImportFlags;
import lerpscope.cli.options.MeasureOptions;
import lerpscope.cli.options.OutputOptions;
import lerpscope.cli.options.SelectionOptions;
import lerpscope.cli.options.SettingFlags;
import lerpscope.cli.output.Terminal;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.comparison.MeasureChange;
import lerpscope.guard.UserError;
import lerpscope.io.InputFile;
import lerpscope.io.setup.ReproCommand;
import lerpscope.recording.Recording;
import lerpscope.replay.Replay;
import lerpscope.settings.Decimals;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "replay",
        description = "Draws a recording's own ticks and frame times again, correctly unless settings say otherwise,"
                + " and prints the measures before and after.",
        footer =
                "%nThe defaults that differ here: --clock accumulator, --teleport-signal on, --hitstop-ms 0, a"
                        + " camera that follows what the file's followed, and the least --delay-ticks that never passes the newest tick.",
        modelTransformer = ReplayCommand.Flags.class)
final class ReplayCommand implements Runnable {
    @Parameters(paramLabel = "FILE", description = "A recording with simulated positions, as CSV; - is standard input.")
    private Path file = Path.of("");

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Mixin
    private SelectionOptions excerpt = new SelectionOptions();

    @Mixin
    private FrameRateOption frameRate = new FrameRateOption();

    @Mixin
    private MeasureOptions measuring = new MeasureOptions();

    @Mixin
    private ImportFlags reading = new ImportFlags();

    @Mixin
    private Terminal terminal = new Terminal();

    @Spec
    @SuppressWarnings("NullAway.Init") // Set by picocli.
    private CommandSpec command;

    @Override
    public void run() {
        Function<Recording, RecordingAnalyzer> analyzer = measuring.analyzer();
        UnaryOperator<Settings> flags = base -> SettingFlags.applyTo(base, command, Replay::takes);
        // A wrong flag is refused before the file is read.
        Settings unused = flags.apply(Settings.DEFAULTS);
        Selection selection = excerpt.selection();
        output.check();
        Recording original = reading.read(file, frameRate.fps(), terminal).recording();
        RecordingAnalyzer before = analyzer.apply(original);
        Replay replay = replayOf(before);
        Settings settings = flags.apply(replay.defaults());
        Recording redrawn = replay.draw(settings);
        output.write(
                selection.of(redrawn), reproduction(settings.flags(settings.differences(replay.defaults()))), terminal);
        int ticks = 1 + settings.whole(Setting.DELAY_TICKS);
        terminal.say("Drawn at a delay of " + Decimals.upTo(replay.delayMillis(settings), 1) + " ms (" + ticks
                + (ticks == 1 ? " tick)." : " ticks)."));
        MetricValues was = Diagnosis.of(before).measures().overall();
        MetricValues is = Diagnosis.of(analyzer.apply(redrawn)).measures().overall();
        for (MeasureChange change : MeasureChange.all(was, is)) {
            terminal.say(
                    String.format(Locale.ROOT, "  %-16s %12s → %s", change.title(), change.before(), change.after()));
        }
    }

    private Replay replayOf(RecordingAnalyzer analyzer) {
        try {
            return Replay.of(analyzer);
        } catch (UserError error) {
            throw error.at(InputFile.nameOf(file));
        }
    }

    private String reproduction(List<String> settings) {
        return ReproCommand.line(Stream.of(
                        List.of("replay", ReproCommand.file(String.valueOf(file.getFileName()))),
                        reading.words(),
                        frameRate.words(),
                        measuring.words(),
                        settings,
                        ReproCommand.flags(excerpt.selection()))
                .flatMap(List::stream)
                .toList());
    }

    /** Only the settings that change how ticks are drawn: the file fixes the rest. */
    static final class Flags implements CommandLine.IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            SettingFlags.add(command, Replay::takes);
            return command;
        }
    }
}
