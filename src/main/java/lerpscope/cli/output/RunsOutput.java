package lerpscope.cli.output;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.guard.UserError;
import lerpscope.recording.Engine;

/** What {@code record} prints: the check of its worst run, and what the others add to that. */
public final class RunsOutput {
    private RunsOutput() {}

    public static void printText(List<CheckedRun> runs, CheckedRun worst, Engine engine, Terminal terminal) {
        CheckText text = new CheckText(terminal, engine);
        text.print(worst.result());
        Set<Cause> told = EnumSet.noneOf(Cause.class);
        worst.result().diagnosis().findings().forEach(finding -> told.add(finding.cause()));
        for (CheckedRun run : runs) {
            for (Finding finding : run.result().diagnosis().findings()) {
                if (told.add(finding.cause())) {
                    terminal.say("");
                    terminal.say("At " + Math.round(run.fps()) + " fps: "
                            + CheckText.title(finding, run.result().allows(finding)));
                    text.printActorsOf(finding);
                    text.printEvidenceAndFix(finding);
                }
            }
        }
        if (runs.size() > 1 || worst.run().end().drift().isPresent()) {
            terminal.say("");
            terminal.say("Runs");
            runs.forEach(run -> printRun(run, terminal));
        }
    }

    private static void printRun(CheckedRun run, Terminal terminal) {
        String causes = run.result().diagnosis().findings().stream()
                .map(finding -> finding.cause().id())
                .collect(Collectors.joining(", "));
        terminal.say(String.format(
                        Locale.ROOT,
                        "  %4d fps  %s  %s",
                        Math.round(run.fps()),
                        run.result().verdict(),
                        causes)
                .stripTrailing());
        run.run().end().error().ifPresent(error -> terminal.say("            " + error));
        run.run()
                .end()
                .drift()
                .ifPresent(drift -> terminal.say("            The replay has drifted from the play. " + drift));
    }

    public static ObjectNode json(List<CheckedRun> runs, CheckedRun worst, Engine engine) {
        ObjectNode result = jsonOf(worst, engine);
        ArrayNode all = result.putArray("runs");
        runs.forEach(run -> all.add(jsonOf(run, engine)));
        return result;
    }

    private static ObjectNode jsonOf(CheckedRun run, Engine engine) {
        return JsonOutput.check(run.result(), engine)
                .put("drift", run.run().end().drift().orElse(null));
    }

    /** For where no run left anything to check. */
    public static ObjectNode jsonOf(UserError error) {
        return JsonOutput.object().putNull("verdict").put("run_error", error.reason());
    }
}
