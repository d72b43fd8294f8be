package lerpscope.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import lerpscope.analysis.Verdict;
import lerpscope.cli.options.Check;
import lerpscope.cli.options.CheckOptions;
import lerpscope.cli.options.FrameRateOption;
import lerpscope.cli.options.ImportFlags;
import lerpscope.cli.output.CheckedFile;
import lerpscope.cli.output.CompareJson;
import lerpscope.cli.output.CompareText;
import lerpscope.cli.output.ExitStatus;
import lerpscope.cli.output.Terminal;
import lerpscope.diagnosis.comparison.FindingComparison;
import lerpscope.guard.UserError;
import lerpscope.io.InputFile;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.recording.Engine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "compare",
        description = "Checks two recordings, and sorts their causes into fixed, still there, new and not tested.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:AFTER passed.",
            "1:AFTER failed; with --only-new, by a new cause.",
            "2:Wrong call, unreadable input or unwritable output.",
            "3:AFTER is inconclusive: too little could be judged."
        })
final class CompareCommand implements Callable<Integer> {
    @Parameters(
            index = "0",
            paramLabel = "BEFORE",
            description = "A recording from before a change, as CSV. It is called A.")
    private Path before = Path.of("");

    @Parameters(index = "1", paramLabel = "AFTER", description = "A recording from after it. It is called B.")
    private Path after = Path.of("");

    @Option(names = "--only-new", description = "Fails only on a cause that BEFORE does not show.")
    private boolean onlyNew;

    @Mixin
    private CheckOptions checking = new CheckOptions();

    @Mixin
    private FrameRateOption frameRate = new FrameRateOption();

    @Mixin
    private ImportFlags reading = new ImportFlags();

    @Mixin
    private Terminal terminal = new Terminal();

    @Override
    public Integer call() {
        Check check = checking.check();
        CheckedFile a = check(before, check);
        CheckedFile b = check(after, check);
        Verdict verdict = onlyNew
                ? b.result().allowingThoseOf(a.result()).verdict()
                : b.result().verdict();
        FindingComparison comparison = FindingComparison.of(
                a.result().diagnosis(), b.result().diagnosis(), b.result().verdict());
        Engine engine = check.engine()
                .orElse((b.madeWith().isEmpty() ? a : b).madeWith().engine());
        if (check.json()) {
            terminal.say(CompareJson.of(verdict, onlyNew, comparison, a.result(), b.result(), engine));
        } else {
            new CompareText(terminal, engine, a, b).print(verdict, onlyNew, comparison);
        }
        return ExitStatus.of(verdict);
    }

    private CheckedFile check(Path file, Check check) {
        ImportedRecording imported = reading.readQuietly(file, frameRate.fps(), terminal);
        try {
            return new CheckedFile(
                    file, check.resultOf(imported), imported.recording().madeWith());
        } catch (UserError error) {
            throw error.at(InputFile.nameOf(file));
        }
    }
}
