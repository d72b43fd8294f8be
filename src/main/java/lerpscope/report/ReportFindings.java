package lerpscope.report;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lerpscope.analysis.Coverage;
import lerpscope.analysis.Selection;
import lerpscope.analysis.Verdict;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.ranking.Finding;
import lerpscope.document.source.Assessment;
import lerpscope.document.source.ComparisonSnapshot;
import lerpscope.document.source.Source;
import lerpscope.settings.Side;

/**
 * What a report says of side A. Its causes always come from the whole recording, since an excerpt can hold too little
 * to name them.
 *
 * @param excerpt the part that the report holds, assessed by itself
 * @param named the findings on what was asked for
 * @param values of each side, over what was asked for
 */
record ReportFindings(
        Assessment whole, Assessment excerpt, List<Finding> named, Coverage coverage, Map<Side, MetricValues> values) {
    static ReportFindings of(ComparisonSnapshot snapshot, Assessment whole, Selection asked, Selection excerpted) {
        Source source = snapshot.source();
        Assessment excerpt = Assessment.of(source, Side.A, whole.measured(), excerpted);
        boolean askedForAll = asked.equals(Selection.ALL);
        Assessment reported = askedForAll ? whole : excerpt;
        Map<Side, MetricValues> values = new EnumMap<>(Side.class);
        snapshot.recordings()
                .forEach((side, recording) -> values.put(
                        side,
                        side == Side.A
                                ? reported.values()
                                : Assessment.of(source, side, recording, askedForAll ? asked : excerpted)
                                        .values()));
        return new ReportFindings(
                whole,
                excerpt,
                whole.findingsIn(asked),
                reported.diagnosis().measures().coverage(),
                values);
    }

    Verdict verdict() {
        return Verdict.of(!named.isEmpty(), coverage);
    }

    /** The findings outside what was asked for. */
    List<Finding> elsewhere() {
        return whole.diagnosis().findings().stream()
                .filter(finding -> !named.contains(finding))
                .toList();
    }

    /** Whether {@code check} on the excerpt alone gives the same verdict and causes. */
    boolean isShownByExcerpt() {
        return excerpt.diagnosis().verdict() == verdict()
                && causesOf(excerpt.diagnosis().findings()).equals(causesOf(named));
    }

    static Set<Cause> causesOf(List<Finding> findings) {
        return findings.stream().map(Finding::cause).collect(Collectors.toSet());
    }
}
