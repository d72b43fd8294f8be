package lerpscope.cli.output;

import java.util.Locale;
import java.util.stream.Collectors;
import lerpscope.analysis.Verdict;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.diagnosis.comparison.ComparedFinding;
import lerpscope.diagnosis.comparison.FindingComparison;
import lerpscope.diagnosis.comparison.MeasureChange;
import lerpscope.diagnosis.comparison.Outcome;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.io.InputFile;
import lerpscope.recording.Engine;
import lerpscope.settings.Side;

/** A comparison, as a person reads it in a terminal or a CI log. */
public final class CompareText {
    private final Terminal terminal;
    private final CheckText check;
    private final CheckedFile before;
    private final CheckedFile after;

    public CompareText(Terminal terminal, Engine engine, CheckedFile before, CheckedFile after) {
        this.terminal = terminal;
        this.before = before;
        this.after = after;
        check = new CheckText(terminal, engine);
    }

    public void print(Verdict verdict, boolean onlyNew, FindingComparison comparison) {
        terminal.say(verdict + ": " + comparison.summary() + "." + (onlyNew ? " Only a new cause fails." : ""));
        terminal.say("");
        terminal.say("  A  " + InputFile.nameOf(before.file()) + "  " + CheckText.headline(before.result()));
        terminal.say("  B  " + InputFile.nameOf(after.file()) + "  " + CheckText.headline(after.result()));
        terminal.say("");
        printRow(new MeasureChange("", "A", "B"));
        MeasureChange.all(overall(before), overall(after)).forEach(this::printRow);
        comparison.all().forEach(this::printFinding);
        if (!after.result().diagnosis().findings().isEmpty()) {
            check.printEngineHint();
        }
        terminal.say("");
        terminal.say("How much of B was judged");
        check.printCoverage(after.result(), verdict);
        check.printNotes(after.result().diagnosis().notes(), "Notes on B");
    }

    private static MetricValues overall(CheckedFile file) {
        return file.result().diagnosis().measures().overall();
    }

    private void printRow(MeasureChange change) {
        terminal.say(String.format(Locale.ROOT, "  %-16s %12s %12s", change.title(), change.before(), change.after()));
    }

    private void printFinding(ComparedFinding compared) {
        Finding finding = compared.finding();
        terminal.say("");
        terminal.say(compared.outcome().title().toUpperCase(Locale.ROOT) + ": "
                + CheckText.title(finding, after.result().allows(finding)));
        check.printActorsOf(finding);
        if (!compared.changes().isEmpty()) {
            terminal.say("  Measures: "
                    + compared.changes().stream()
                            .map(change -> change.title() + " from " + change.before() + " to " + change.after())
                            .collect(Collectors.joining("; ")));
        }
        if (!compared.reason().isEmpty()) {
            terminal.say(
                    (compared.outcome() == Outcome.UNTESTED ? "  Why:      " : "  Note:     ") + compared.reason());
        }
        if (compared.side() == Side.B) {
            check.printEvidenceAndFix(finding);
        }
    }
}
