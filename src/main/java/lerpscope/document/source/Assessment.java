package lerpscope.document.source;

import java.util.List;
import java.util.stream.Stream;
import lerpscope.analysis.Selection;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.ranking.Finding;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.settings.Side;

/** The measures and findings of one side, over the whole run or a range of it. */
public record Assessment(Recording measured, Diagnosis diagnosis) {
    public static Assessment of(Source source, Side side, Recording whole, Selection selection) {
        Recording measured = selection.of(whole);
        return new Assessment(measured, Diagnosis.of(source.analyzer(side, measured)));
    }

    public MetricValues values() {
        return diagnosis.measures().overall();
    }

    public double worstSeconds(Finding finding) {
        return measured.timeline().seconds(finding.worstFrame());
    }

    /** The findings that show on the selected actors at some time in the selected range. */
    public List<Finding> findingsIn(Selection selection) {
        return diagnosis.findings().stream()
                .filter(finding -> finding.actors().stream().anyMatch(selection::includes)
                        && spansIn(finding, selection).findAny().isPresent())
                .toList();
    }

    /** A finding's worst moment, or where that is outside the range, the first moment in the range that shows it. */
    public double worstSecondsIn(Finding finding, Selection selection) {
        double worst = worstSeconds(finding);
        return worst >= selection.fromSeconds() && worst <= selection.toSeconds()
                ? worst
                : spansIn(finding, selection)
                        .mapToDouble(span -> Math.max(
                                selection.fromSeconds(), measured.timeline().seconds(span.firstFrame())))
                        .findFirst()
                        .orElse(worst);
    }

    private Stream<Finding.Span> spansIn(Finding finding, Selection selection) {
        FrameTimeline timeline = measured.timeline();
        return finding.spans().stream()
                .filter(span -> timeline.seconds(span.firstFrame()) <= selection.toSeconds()
                        && timeline.seconds(span.lastFrame()) >= selection.fromSeconds());
    }
}
