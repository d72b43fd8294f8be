package lerpscope.ui.model.findings;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.ActorCharts;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.paint.chart.Playhead;
import lerpscope.presentation.Presenter;
import lerpscope.recording.Points;
import lerpscope.recording.TickHistory;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/** A row of a table with a column for A and one for B. */
public record ReadoutRow(String label, Function<Side, String> value) {
    /** The selected actor on any frame. Finding the blend's ends takes a pass over the run, so that is done once. */
    public static Function<Playhead, List<ReadoutRow>> ofFrames(ComparisonSnapshot snapshot) {
        ActorCharts charts = snapshot.charts();
        Map<Side, Presenter.Ends> ends = new EnumMap<>(Side.class);
        for (ChartedActor charted : charts.chartedActors()) {
            TickHistory history = charted.recording().history();
            if (history.timeline().runner() != null && charted.track().actor().hasTicks()) {
                ends.put(
                        charted.side(),
                        new Presenter(history, snapshot.source().settings(charted.side()))
                                .ends(charted.track().actor()));
            }
        }
        return playhead -> ofFrame(snapshot, ends, snapshot.timelines().within(playhead));
    }

    private static List<ReadoutRow> ofFrame(
            ComparisonSnapshot snapshot, Map<Side, Presenter.Ends> ends, Playhead playhead) {
        ActorCharts charts = snapshot.charts();
        int axis = charts.axis();
        int decimals = charts.decimals();
        String name = " " + "xyz".charAt(axis);
        Cells cells = new Cells(charts, playhead);
        return List.of(
                cells.row(
                        "Frame",
                        0,
                        (charted, sample) -> charted.recording().timeline().numbers()[playhead.frame(charted.side())]),
                cells.row(
                        "Tick",
                        0,
                        (charted, sample) -> charted.track().actor().hasTicks()
                                ? charted.track().actor().tick(sample)
                                : Double.NaN),
                cells.row(
                        "Blend from" + name,
                        decimals,
                        (charted, sample) -> end(ends.get(charted.side()), Presenter.Ends::from, sample, axis)),
                cells.row(
                        "Blend to" + name,
                        decimals,
                        (charted, sample) -> end(ends.get(charted.side()), Presenter.Ends::to, sample, axis)),
                cells.row("α", 3, ChartedActor::alpha),
                cells.row(
                        "Drawn" + name,
                        decimals,
                        (charted, sample) -> charted.track().drawn().get(sample).along(axis)),
                cells.row(
                        "Stride", decimals, (charted, sample) -> charted.track().stride(sample)),
                cells.row("Lag (ms)", 1, ChartedActor::lagMillis));
    }

    private static double end(
            Presenter.@Nullable Ends ends, Function<Presenter.Ends, Points> which, int sample, int axis) {
        return ends == null ? Double.NaN : which.apply(ends).get(sample).along(axis);
    }

    @FunctionalInterface
    private interface Reading {
        double of(ChartedActor charted, int sample);
    }

    private record Cells(ActorCharts charts, Playhead playhead) {
        ReadoutRow row(String label, int decimals, Reading reading) {
            return new ReadoutRow(
                    label,
                    side -> charts.charted(side)
                            .filter(charted -> charted.sampleOn(playhead.frame(side)) >= 0
                                    && charts.timelines().covers(side, playhead.seconds()))
                            .map(charted -> Decimals.fixed(
                                    reading.of(charted, charted.sampleOn(playhead.frame(side))), decimals))
                            .orElse("–"));
        }
    }
}
