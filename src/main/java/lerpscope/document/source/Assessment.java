package lerpscope.document.source;

import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.Finding;
import lerpscope.measure.Figures;
import lerpscope.measure.Selection;
import lerpscope.recording.Recording;
import lerpscope.settings.Side;

/** The measures and findings of one side, over the whole run or a range of it. */
public record Assessment(Recording measured, Diagnosis diagnosis) {
    public static Assessment of(Source source, Side side, Recording whole, Selection selection) {
        Recording measured = selection.of(whole);
        return new Assessment(measured, Diagnosis.of(measured, source.meter(side, measured)));
    }

    public Figures figures() {
        return diagnosis.measures().overall();
    }

    public double worstSeconds(Finding finding) {
        return measured.timeline().seconds(finding.worstFrame());
    }
}
