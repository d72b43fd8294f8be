package lerpscope.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.Summaries;
import lerpscope.diagnosis.advice.Advice;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.CodeChange;
import lerpscope.diagnosis.advice.Fix;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.comparison.ComparedFinding;
import lerpscope.diagnosis.comparison.FindingComparison;
import lerpscope.diagnosis.comparison.MeasureChange;
import lerpscope.diagnosis.comparison.Outcome;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.Assessment;
import lerpscope.settings.Domain;
import lerpscope.settings.Names;
import lerpscope.settings.Side;

/** The part of report.md that names the causes and gives their fixes. The report's subject comes first. */
final class ReportCauses {

    private static final int NAMES_SHOWN = 6;

    private final List<String> blocks = new ArrayList<>();
    private final ReportFindings findings;
    private final ReportDraft draft;
    private final ReportFocus focus;

    ReportCauses(ReportFindings findings, ReportFocus focus) {
        this.findings = findings;
        this.focus = focus;
        draft = findings.draft();
    }

    /** What stands above the pictures: the cause that they show, or the whole of a before and after. */
    List<String> leading() {
        blocks.clear();
        if (draft.isComparison()) {
            beforeAndAfter();
        } else if (draft.findings(Side.A).isEmpty()) {
            blocks.add("No cause is named.");
        } else {
            describe(subjectFirst(draft.findings(Side.A), Finding::cause).get(0));
        }
        return List.copyOf(blocks);
    }

    List<String> further() {
        blocks.clear();
        if (!draft.isComparison()) {
            subjectFirst(draft.findings(Side.A), Finding::cause).stream()
                    .skip(1)
                    .forEach(this::describe);
        }
        return List.copyOf(blocks);
    }

    List<String> notes() {
        blocks.clear();
        draft.sides().forEach(this::notes);
        if (findings.missedFixes() > 0) {
            blocks.add("Note: The excerpts hold less than the recordings did. On them alone, `compare` gives "
                    + findings.comparisonOfExcerpts().summary() + ".");
        }
        return List.copyOf(blocks);
    }

    private <T> List<T> subjectFirst(List<T> items, Function<T, Cause> cause) {
        return items.stream()
                .sorted(Comparator.comparing(item -> cause.apply(item) != focus.cause()))
                .toList();
    }

    private void describe(Finding finding) {
        blocks.add("## " + Markdown.text(told(Side.A, finding).seen().replaceFirst("\\.$", "")));
        blocks.add(cause(Side.A, finding));
        advice(finding);
    }

    private Finding told(Side side, Finding finding) {
        return findings.inExcerpt(side, finding.cause()).orElse(finding);
    }

    private void beforeAndAfter() {
        FindingComparison comparison = draft.comparison();
        for (Outcome outcome : Outcome.values()) {
            List<ComparedFinding> causes = subjectFirst(comparison.with(outcome), ComparedFinding::cause);
            if (outcome != Outcome.UNTESTED || !causes.isEmpty()) {
                blocks.add("## " + outcome.title());
                if (causes.isEmpty()) {
                    blocks.add("None.");
                }
                causes.forEach(this::compared);
            }
        }
    }

    private void compared(ComparedFinding compared) {
        blocks.add(Markdown.text(told(compared.side(), compared.finding()).seen()) + " "
                + cause(compared.side(), compared.finding()));
        List<MeasureChange> changes = findings.comparisonOfExcerpts().all().stream()
                .filter(ofExcerpts -> ofExcerpts.cause() == compared.cause())
                .flatMap(ofExcerpts -> ofExcerpts.changes().stream())
                .toList();
        if (!changes.isEmpty()) {
            blocks.add(Markdown.bullets(
                    changes.stream().map(change -> Markdown.text(change.text())).toList()));
        }
        if (!compared.reason().isEmpty()) {
            blocks.add(Markdown.text(compared.reason()));
        }
        if (compared.side() == Side.B) {
            advice(compared.finding());
        }
    }

    private String cause(Side side, Finding finding) {
        Finding told = told(side, finding);
        List<String> actors = finding.actors().stream()
                .sorted(Comparator.comparing(actor -> !actor.equals(focus.actor())))
                .toList();
        return "**" + finding.title() + "** (`" + finding.cause().id() + "`). "
                + Markdown.text(told.worst().why()) + " " + Summaries.whereInASentence(told)
                + " In all that was checked, it shows in " + names(actors) + ", at " + Summaries.when(finding)
                + of(side) + ".";
    }

    private String of(Side side) {
        return draft.isComparison() ? " of " + Report.fileOf(side, true) : "";
    }

    private void advice(Finding finding) {
        finding.fixes(draft.engine()).forEach(this::fix);
    }

    private void fix(Fix fix) {
        Advice advice = fix.advice();
        blocks.add(advice.heading() + ": " + Markdown.text(advice.fix()));
        if (!fix.places().isEmpty()) {
            blocks.add("Open " + Markdown.text(String.join(", ", fix.places())) + ".");
        }
        if (!advice.also().isEmpty()) {
            blocks.add(
                    Markdown.bullets(advice.also().stream().map(Markdown::text).toList()));
        }
        for (CodeChange change : advice.code()) {
            blocks.add(change.where().isEmpty() ? "The fixed lines:" : Markdown.text(change.where()) + ":");
            blocks.add(Markdown.codeBlock(change.language(), change.fixed()));
        }
    }

    private void notes(Side side) {
        Assessment whole = draft.whole(side);
        String note = "Note" + (draft.isComparison() ? " on " + Report.fileOf(side, true) : "") + ": ";
        for (Finding finding : findings.elsewhere(side)) {
            blocks.add("Outside the excerpt: " + finding.cause().id() + ", at " + Summaries.when(finding) + of(side)
                    + ".");
        }
        // What the earlier recording could not test no longer matters.
        if (side == Side.B || !draft.isComparison()) {
            whole.diagnosis()
                    .notes()
                    .forEach(each -> blocks.add(note + Markdown.text(each.textWithFix(draft.engine()))));
        }
        if (findings.missesOfExcerpt(side) > 0) {
            Diagnosis alone = findings.excerpt(side).diagnosis();
            List<Cause> causes = alone.findings().stream().map(Finding::cause).toList();
            blocks.add(note + "The excerpt holds less than the recording did. On it alone, `check` gives "
                    + Domain.Choice.word(alone.verdict())
                    + (causes.isEmpty() ? "." : ", with " + Words.ids(causes, "and") + "."));
        }
    }

    static String names(List<String> actors) {
        return Markdown.text(Names.ofActors(actors, NAMES_SHOWN));
    }
}
