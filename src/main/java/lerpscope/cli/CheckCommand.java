package lerpscope.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.recording.Recording;
import lerpscope.settings.Domain;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Measures a recording, gives a verdict and names the causes of its jitter.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:Passed.",
            "1:Failed.",
            "2:Wrong call or unreadable input.",
            "3:Inconclusive: too little could be judged."
        })
final class CheckCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A recording, as CSV.")
    private Path file = Path.of("");

    @Option(names = "--json", description = "Prints one JSON object.")
    private boolean json;

    @Option(
            names = "--allow",
            paramLabel = "CAUSE",
            split = ",",
            description = "Waives a cause that the game has on purpose, with the measures that it explains.")
    private List<String> allowedIds = new ArrayList<>();

    @Mixin
    private MeasureOptions measuring = new MeasureOptions();

    @Mixin
    private ImportFlags reading = new ImportFlags();

    @Mixin
    private Terminal terminal = new Terminal();

    @Override
    public Integer call() {
        Set<Cause> allowed = allowedIds.stream()
                .map(id -> Domain.Choice.of(Cause.class).parse("--allow", id))
                .collect(Collectors.toSet());
        Function<Recording, RecordingAnalyzer> analyzer = measuring.analyzer();
        ImportedRecording imported = reading.readQuietly(file, measuring.fps(), terminal);
        Recording recording = imported.recording();
        Diagnosis diagnosis = Diagnosis.of(analyzer.apply(recording)).withImportNotices(imported.notices());
        if (json) {
            terminal.say(JsonOutput.check(diagnosis, allowed, recording.timeline()));
        } else {
            new CheckText(terminal).print(diagnosis, allowed, recording.timeline());
        }
        return switch (diagnosis.verdict(allowed)) {
            case PASS -> Cli.DONE;
            case FAIL -> Cli.CHECK_FAILED;
            case INCONCLUSIVE -> Cli.NOTHING_MEASURED;
        };
    }
}
