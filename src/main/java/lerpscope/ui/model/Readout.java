package lerpscope.ui.model;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import lerpscope.document.source.ComparisonSnapshot;
import lerpscope.paint.chart.ActorCharts;
import lerpscope.paint.chart.Lane;
import lerpscope.presentation.Presenter;
import lerpscope.recording.Points;
import lerpscope.recording.TickHistory;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/** A row of a table with a column for A and one for B. */
public record Readout(String label, Function<Side, String> value) {
    /** The selected actor on any frame. Finding the blend's ends takes a pass over the run, so that is done once. */
    public static IntFunction<List<Readout>> ofFrames(ComparisonSnapshot snapshot) {
        ActorCharts charts = snapshot.charts();
        Map<Side, Presenter.Ends> ends = new EnumMap<>(Side.class);
        for (Lane lane : charts.lanes()) {
            TickHistory history = lane.recording().history();
            if (history.timeline().runner() != null && lane.track().actor().hasTicks()) {
                ends.put(
                        lane.side(),
                        new Presenter(history, snapshot.source().settings(lane.side()))
                                .ends(lane.track().actor()));
            }
        }
        return frame -> ofFrame(snapshot, ends, frame);
    }

    private static List<Readout> ofFrame(ComparisonSnapshot snapshot, Map<Side, Presenter.Ends> ends, int frame) {
        ActorCharts charts = snapshot.charts();
        int axis = charts.axis();
        int decimals = charts.decimals();
        String name = " " + "xyz".charAt(axis);
        Cells cells = new Cells(charts, frame);
        return List.of(
                cells.row("Frame", 0, (lane, sample) -> snapshot.timeline().numbers()[frame]),
                cells.row(
                        "Tick",
                        0,
                        (lane, sample) -> lane.track().actor().hasTicks()
                                ? lane.track().actor().tick(sample)
                                : Double.NaN),
                cells.row(
                        "Blend from" + name,
                        decimals,
                        (lane, sample) -> end(ends.get(lane.side()), Presenter.Ends::from, sample, axis)),
                cells.row(
                        "Blend to" + name,
                        decimals,
                        (lane, sample) -> end(ends.get(lane.side()), Presenter.Ends::to, sample, axis)),
                cells.row("α", 3, Lane::alpha),
                cells.row(
                        "Drawn" + name,
                        decimals,
                        (lane, sample) -> lane.track().drawn().get(sample).along(axis)),
                cells.row("Stride", decimals, (lane, sample) -> lane.track().stride(sample)),
                cells.row("Lag (ms)", 1, Lane::lagMillis));
    }

    private static double end(
            Presenter.@Nullable Ends ends, Function<Presenter.Ends, Points> which, int sample, int axis) {
        return ends == null ? Double.NaN : which.apply(ends).get(sample).along(axis);
    }

    @FunctionalInterface
    private interface Reading {
        double of(Lane lane, int sample);
    }

    private record Cells(ActorCharts charts, int frame) {
        Readout row(String label, int decimals, Reading reading) {
            return new Readout(
                    label,
                    side -> charts.lane(side)
                            .filter(lane -> lane.sampleOn(frame) >= 0)
                            .map(lane -> Decimals.fixed(reading.of(lane, lane.sampleOn(frame)), decimals))
                            .orElse("–"));
        }
    }
}
