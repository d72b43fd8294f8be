package lerpscope.ui.model.findings;

import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.Assessment;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.ActorCharts;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.paint.chart.FaultCharts;
import lerpscope.recording.Engine;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.view.WindowMode;

/** What the buttons of a finding do. */
public final class FindingActions {
    /** So many of the actor's strides fill the view. */
    private static final int STRIDES_ACROSS = 60;

    private FindingActions() {}

    /** Pauses on the worst moment, close up. */
    public static void showMe(Workbench bench, Side side, Assessment assessment, Finding finding) {
        bench.following.withFramesAt(
                assessment.worstSeconds(finding), () -> closeInOn(bench, side, assessment, finding));
    }

    private static void closeInOn(Workbench bench, Side side, Assessment assessment, Finding finding) {
        bench.view.mode.set(WindowMode.MEASURE);
        bench.playback.playing.set(false);
        bench.playback.seek(assessment.worstSeconds(finding));
        bench.select(assessment.actorShowing(finding));
        FaultCharts.Seen seen = assessment.seen(finding);
        bench.framing.throughCamera.set(
                seen != FaultCharts.Seen.ON_THE_ACTOR || bench.setup().isPresent());
        bench.drawing.whenDrawn(() -> {
            ActorCharts charts = bench.snapshot().getValue().charts();
            ChartedActor charted =
                    charts.charted(side).orElse(charts.chartedActors().get(0));
            int frame = bench.playback.frame(charted.side());
            FaultCharts.showing(charts, charted, seen, frame).ifPresent(kind -> {
                bench.view.charts.add(kind);
                FaultCharts.ALL.stream().filter(other -> other != kind).forEach(bench.view.charts::remove);
            });
            int sample = charted.sampleOn(frame);
            double across = Math.max(
                    STRIDES_ACROSS * charts.usualStride(),
                    sample < 0 ? 0 : 8 * charted.track().stride(sample));
            bench.framing.closeIn(across > 0 ? across : bench.framing.unitsAcross());
        });
    }

    /** Selects the actor of the first finding when the measures are in, unless the user has moved on by then. */
    public static void selectFirstOnceKnown(Workbench bench) {
        ComparisonSnapshot opened = bench.snapshot().getValue();
        bench.assessmentUpdater.results().addListener(new InvalidationListener() {
            @Override
            public void invalidated(Observable results) {
                results.removeListener(this);
                if (bench.snapshot().getValue().equals(opened)
                        && !bench.drawing.busy().getValue()) {
                    // Of two recordings, it is B whose faults are left to fix.
                    (opened.source().sidesShareARun() ? Stream.of(Side.A) : Stream.of(Side.B, Side.A))
                            .flatMap(side -> bench.assessmentUpdater.of(side).stream())
                            .flatMap(assessment -> assessment.diagnosis().findings().stream()
                                    .limit(1)
                                    .map(assessment::actorShowing))
                            .findFirst()
                            .ifPresent(bench::select);
                }
            }
        });
    }

    public static void fixInB(Workbench bench, Assessment assessment, Finding finding) {
        bench.document.compare.set(true);
        bench.document.edits.tryOut(
                new Object(),
                () -> bench.document.change(bench.source().getValue().fixedInB(finding.cause())));
        showMe(bench, Side.A, assessment, finding);
        bench.tell("B draws the same ticks without this fault. "
                + finding.advice(Engine.PLAIN).fix());
    }
}
