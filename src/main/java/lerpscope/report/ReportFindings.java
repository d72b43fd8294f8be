package lerpscope.report;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.analysis.Coverage;
import lerpscope.analysis.Selection;
import lerpscope.analysis.Verdict;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.comparison.ComparedFinding;
import lerpscope.diagnosis.comparison.FindingComparison;
import lerpscope.diagnosis.comparison.Outcome;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.Assessment;
import lerpscope.settings.Side;

/**
 * What a report says of each side that it holds. Its causes come from the whole recording, since an excerpt can hold
 * too little to name them.
 *
 * @param excerpts the part of each side that the report holds, assessed by itself
 */
record ReportFindings(ReportDraft draft, Selection excerpted, Map<Side, Assessment> excerpts) {
    static ReportFindings of(ReportDraft draft, Selection excerpted) {
        Map<Side, Assessment> excerpts = new EnumMap<>(Side.class);
        draft.sides().forEach(side -> excerpts.put(side, draft.assess(side, excerpted)));
        return new ReportFindings(draft, excerpted, excerpts);
    }

    Assessment excerpt(Side side) {
        return requireNonNull(excerpts.get(side));
    }

    boolean isOfAll() {
        return draft.asked().equals(Selection.ALL);
    }

    /** Of what was asked for. */
    private Assessment reported(Side side) {
        return isOfAll() || draft.isComparison() ? draft.judged(side) : excerpt(side);
    }

    /** Of the excerpt, on each side that a command can make again. The replay of an excerpt differs from that of its run. */
    Map<Side, MetricValues> measure() {
        Map<Side, MetricValues> values = new EnumMap<>(Side.class);
        excerpts.forEach((side, assessment) -> values.put(side, assessment.values()));
        if (draft.source().isSimulated() && draft.drawn().containsKey(Side.B)) {
            values.put(Side.B, draft.assess(Side.B, excerpted).values());
        }
        return values;
    }

    /** The same cause as the excerpt alone shows it, so that its figures are those that {@code check} gives. */
    Optional<Finding> inExcerpt(Side side, Cause cause) {
        return excerpt(side).diagnosis().findings().stream()
                .filter(finding -> finding.cause() == cause)
                .findFirst();
    }

    private Coverage coverage(Side side) {
        return reported(side).diagnosis().measures().coverage();
    }

    Verdict verdict(Side side) {
        return Verdict.of(!draft.findings(side).isEmpty(), coverage(side));
    }

    /** The findings outside what was asked for. */
    List<Finding> elsewhere(Side side) {
        List<Finding> named = draft.whole(side).findingsIn(draft.asked());
        return draft.whole(side).diagnosis().findings().stream()
                .filter(finding -> !named.contains(finding))
                .toList();
    }

    FindingComparison comparisonOfExcerpts() {
        return FindingComparison.of(excerpt(Side.A).diagnosis(), excerpt(Side.B).diagnosis());
    }

    /** On how many verdicts, causes and fixes the excerpt alone gives another answer. */
    long missesOfExcerpt() {
        return draft.sides().stream().mapToLong(this::missesOfExcerpt).sum() + missedFixes();
    }

    /** Whether the excerpt alone can only guess a size, since what told the pixel scale lies outside it. */
    boolean guessesASize() {
        return draft.sides().stream()
                .flatMap(side -> draft.findings(side).stream()
                        .filter(finding -> !finding.worst().appearance().isEstimated())
                        .flatMap(finding -> inExcerpt(side, finding.cause()).stream()))
                .anyMatch(finding -> finding.worst().appearance().isEstimated());
    }

    long missesOfExcerpt(Side side) {
        Diagnosis alone = excerpt(side).diagnosis();
        return differences(
                        alone.findings().stream().map(Finding::cause),
                        draft.findings(side).stream().map(Finding::cause))
                + (alone.verdict() == verdict(side) ? 0 : 1);
    }

    /** A cause is called fixed only where the later recording could have shown it, which an excerpt may not. */
    long missedFixes() {
        return draft.isComparison()
                ? differences(
                        draft.comparison().with(Outcome.FIXED).stream().map(ComparedFinding::cause),
                        comparisonOfExcerpts().with(Outcome.FIXED).stream().map(ComparedFinding::cause))
                : 0;
    }

    private static long differences(Stream<Cause> some, Stream<Cause> others) {
        Set<Cause> one = some.collect(Collectors.toSet());
        Set<Cause> other = others.collect(Collectors.toSet());
        return Stream.of(Cause.values())
                .filter(cause -> one.contains(cause) != other.contains(cause))
                .count();
    }
}
