package lerpscope.document;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import lerpscope.analysis.Selection;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.findings.Appearance;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.diagnosis.findings.Moment;
import lerpscope.paint.chart.FaultCharts;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Vec;
import lerpscope.settings.Side;

/**
 * The measures and findings of one side, over the whole run or a range of it. Times that it takes and gives are on the
 * playhead's axis.
 *
 * @param offsetNanos from the times of the measured recording to that axis
 */
public record Assessment(Recording measured, Diagnosis diagnosis, long offsetNanos) {
    public static Assessment of(Source source, Side side, DrawnSide whole, Selection selection) {
        if (selection.equals(Selection.ALL)) {
            return new Assessment(whole.recording(), whole.diagnosis(), source.offsetNanos(side));
        }
        Recording measured = source.inOwnTime(side, selection).of(whole.recording());
        return new Assessment(measured, Diagnosis.of(source.analyzer(side, measured)), source.offsetNanos(side));
    }

    public Assessment withOffset(long nanos) {
        return new Assessment(measured, diagnosis, nanos);
    }

    /** When a frame of the measured recording is shown. */
    public double seconds(int frame) {
        return seconds(Moment.of(measured.timeline(), frame));
    }

    public double seconds(Moment moment) {
        return (moment.nanos() + offsetNanos) / 1e9;
    }

    public MetricValues values() {
        return diagnosis.measures().overall();
    }

    public double worstSeconds(Finding finding) {
        return seconds(finding.worstMoment());
    }

    /** Whether a finding's worst moment is on the camera itself, and not on an actor that has its name. */
    private boolean isOfCamera(Finding finding) {
        return measured.track(finding.worstActor(), 0).isEmpty();
    }

    public FaultCharts.Seen seen(Finding finding) {
        if (isOfCamera(finding)) {
            return FaultCharts.Seen.ON_THE_CAMERA;
        }
        return finding.cause().showsOnlyOnScreen()
                ? FaultCharts.Seen.AGAINST_THE_CAMERA
                : FaultCharts.Seen.ON_THE_ACTOR;
    }

    /** A slide crosses the world and a camera's turn moves all of it, so those need the whole view. */
    public boolean showsCloseUp(Finding finding) {
        Appearance appearance = finding.worst().appearance();
        return appearance.kind() != Appearance.Kind.STREAKS
                && (!appearance.isInDegrees() || seen(finding) == FaultCharts.Seen.ON_THE_ACTOR);
    }

    /** The actor to watch for a finding. For one about the camera, that is the actor nearest to it. */
    public String actorShowing(Finding finding) {
        int frame = measured.timeline().frameAt(finding.worstMoment().seconds());
        Points camera = measured.camera();
        Vec eye = camera == null ? Vec.ZERO : camera.get(frame);
        return !isOfCamera(finding)
                ? finding.worstActor()
                : measured.shownTracks()
                        .filter(track -> track.actor().isOn(frame))
                        .min(Comparator.comparingDouble(track -> track.drawn()
                                .get(frame - track.actor().firstFrame())
                                .distanceTo(eye)))
                        .or(() -> measured.shownTracks().findFirst())
                        .orElseThrow()
                        .name();
    }

    /** The findings that show on the selected actors at some time in the selected range. */
    public List<Finding> findingsIn(Selection selection) {
        return diagnosis.findings().stream()
                .filter(finding ->
                        (isOfCamera(finding) || finding.actors().stream().anyMatch(selection::includes))
                                && spansIn(finding, selection).findAny().isPresent())
                .toList();
    }

    /** A finding's worst moment, or where that is outside the range, the first moment in the range that shows it. */
    public double worstSecondsIn(Finding finding, Selection selection) {
        double worst = worstSeconds(finding);
        return worst >= selection.fromSeconds() && worst <= selection.toSeconds()
                ? worst
                : spansIn(finding, selection)
                        .mapToDouble(span -> Math.max(selection.fromSeconds(), seconds(span.first())))
                        .findFirst()
                        .orElse(worst);
    }

    private Stream<Finding.Span> spansIn(Finding finding, Selection selection) {

        return finding.spans().stream()
                .filter(span -> seconds(span.first()) <= selection.toSeconds()
                        && seconds(span.last()) >= selection.fromSeconds());
    }
}
