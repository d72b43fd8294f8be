package lerpscope.ui.model;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import lerpscope.interpolation.Presenter;
import lerpscope.paint.ActorCharts;
import lerpscope.paint.Lane;
import lerpscope.recording.Take;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import lerpscope.subject.Picture;
import org.jspecify.annotations.Nullable;

/** A row of a table with a column for A and one for B. */
public record Readout(String label, Function<Side, String> value) {
    /** The selected actor on one frame. */
    public static List<Readout> ofFrame(Picture picture, int frame) {
        ActorCharts charts = picture.charts();
        int axis = charts.axis();
        int decimals = charts.decimals();
        String name = " " + "xyz".charAt(axis);
        Map<Side, Presenter.Ends> ends = new EnumMap<>(Side.class);
        for (Lane lane : charts.lanes()) {
            Take take = lane.recording().take();
            if (take.schedule().runner() != null
                    && lane.sampleOn(frame) >= 0
                    && lane.track().actor().hasTicks()) {
                ends.put(
                        lane.side(),
                        new Presenter(take, picture.subject().settings(lane.side()))
                                .ends(lane.track().actor(), lane.sampleOn(frame)));
            }
        }
        Cells cells = new Cells(charts, frame);
        return List.of(
                cells.row("Frame", 0, (lane, sample) -> picture.schedule().numbers()[frame]),
                cells.row(
                        "Tick",
                        0,
                        (lane, sample) -> lane.track().actor().hasTicks()
                                ? lane.track().actor().tick(sample)
                                : Double.NaN),
                cells.row(
                        "Blend from" + name,
                        decimals,
                        (lane, sample) -> end(ends.get(lane.side()), Presenter.Ends::from, axis)),
                cells.row(
                        "Blend to" + name,
                        decimals,
                        (lane, sample) -> end(ends.get(lane.side()), Presenter.Ends::to, axis)),
                cells.row("α", 3, Lane::alpha),
                cells.row(
                        "Drawn" + name,
                        decimals,
                        (lane, sample) -> lane.track().drawn().get(sample).along(axis)),
                cells.row("Stride", decimals, (lane, sample) -> lane.track().stride(sample)),
                cells.row("Lag (ms)", 1, Lane::lagMillis));
    }

    private static double end(Presenter.@Nullable Ends ends, Function<Presenter.Ends, Vec> which, int axis) {
        return ends == null ? Double.NaN : which.apply(ends).along(axis);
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
