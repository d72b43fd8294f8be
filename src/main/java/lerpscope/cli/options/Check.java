package lerpscope.cli.options;

import java.util.Optional;
import java.util.function.Function;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.cli.output.CheckText;
import lerpscope.cli.output.ExitStatus;
import lerpscope.cli.output.JsonOutput;
import lerpscope.cli.output.Terminal;
import lerpscope.diagnosis.gate.Gate;
import lerpscope.diagnosis.gate.GateResult;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.recording.Engine;
import lerpscope.recording.Recording;

/** A check whose flags are known to be right. */
public record Check(Gate gate, Function<Recording, RecordingAnalyzer> analyzer, Optional<Engine> engine, boolean json) {
    /** Prints the result, and returns the exit status. */
    public int run(ImportedRecording imported, Terminal terminal) {
        GateResult result = resultOf(imported);
        Engine advised = engine.orElse(imported.recording().madeWith().engine());
        if (json) {
            terminal.say(JsonOutput.check(result, advised).toPrettyString());
        } else {
            new CheckText(terminal, advised).print(result);
        }
        return ExitStatus.of(result.verdict());
    }

    public GateResult resultOf(ImportedRecording imported) {
        return gate.check(imported.recording(), imported.notices(), analyzer);
    }
}
