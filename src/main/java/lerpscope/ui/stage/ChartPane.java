package lerpscope.ui.stage;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.scene.Cursor;
import javafx.scene.input.MouseEvent;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.ChartKind;
import lerpscope.paint.chart.ChartLayout;
import lerpscope.paint.chart.ChartPainter;
import lerpscope.paint.chart.ChartState;
import lerpscope.paint.chart.Plot;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Raster;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.model.tuning.TeleportTuning;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.RasterView;

/** A stack of charts, and what the mouse does on it. */
final class ChartPane {
    private static final double GRIP = 9;

    final RasterView view;

    private final Workbench bench;
    private final Playback playback;
    private final Supplier<List<ChartKind>> kinds;
    private final TimeGestures gestures;
    private double hoverX;

    ChartPane(Workbench bench, FrameLoop loop, String id, Supplier<List<ChartKind>> kinds) {
        this.kinds = kinds;
        this.bench = bench;
        playback = bench.playback;
        view = loop.view(id, "Charts of the selected actor", this::paint)
                .following(
                        bench.snapshot(),
                        playback.playhead,
                        playback.hover,
                        playback.visible,
                        playback.selection,
                        bench.lengths.unit());
        bench.view.charts.addListener((InvalidationListener) changed -> view.invalidate());
        gestures = new TimeGestures(
                view,
                playback,
                () -> layout().timeArea(),
                press -> thresholdUnder(press).map(side -> drag -> dragThreshold(side, drag.getY())));
        view.setOnMouseMoved(this::hover);
        // When the chart scrolls or zooms, another frame lies under a pointer that has not moved.
        playback.visible.addListener((property, was, is) -> {
            if (view.isHover()) {
                playback.hover.set(
                        playback.hover.get().map(old -> playback.timelines().nearest(gestures.secondsAt(hoverX))));
            }
        });
        view.setOnMouseExited(exit -> playback.hover.set(Optional.empty()));
    }

    private ChartLayout layout() {
        return new ChartLayout(view.box(), kinds.get());
    }

    private void paint(Raster raster) {
        ComparisonSnapshot snapshot = bench.snapshot().getValue();
        ChartPainter.paint(
                raster,
                layout(),
                snapshot.charts(),
                new ChartState(
                        playback.visible.get(),
                        playback.playhead.get(),
                        playback.hover.get().orElse(null),
                        playback.selection.get().orElse(null),
                        thresholds(),
                        lengths()));
    }

    private LengthUnit lengths() {
        return bench.lengths.unit().getValue();
    }

    private Map<Side, Double> thresholds() {
        Map<Side, Double> thresholds = new EnumMap<>(Side.class);
        TeleportTuning.sides(bench.snapshot().getValue())
                .forEach(side -> thresholds.put(side, bench.settings(side).get(Setting.TELEPORT_THRESHOLD)));
        return thresholds;
    }

    private void hover(MouseEvent move) {
        hoverX = move.getX();
        boolean overTime = layout().timeArea().contains(move.getX(), move.getY());
        playback.hover.set(
                overTime
                        ? Optional.of(playback.timelines().nearest(gestures.secondsAt(move.getX())))
                        : Optional.empty());
        view.setCursor(thresholdUnder(move).isPresent() ? Cursor.V_RESIZE : Cursor.DEFAULT);
    }

    private Plot distances() {
        return bench.snapshot().getValue().charts().plot(ChartKind.TICK_DISTANCE, lengths());
    }

    private Box distanceArea() {
        return layout().area(layout().kinds().indexOf(ChartKind.TICK_DISTANCE));
    }

    /** Where both lines are under the pointer, A has the left half and B the right, as their handles do. */
    private Optional<Side> thresholdUnder(MouseEvent mouse) {
        if (!kinds.get().contains(ChartKind.TICK_DISTANCE)) {
            return Optional.empty();
        }
        Side favoured = mouse.getX() < distanceArea().centreX() ? Side.A : Side.B;
        return thresholds().entrySet().stream()
                .filter(line -> Math.abs(ChartPainter.thresholdY(
                                        distances(),
                                        distanceArea(),
                                        line.getValue() * lengths().perUnit())
                                - mouse.getY())
                        <= GRIP)
                .map(Map.Entry::getKey)
                .min(Comparator.comparing(side -> side != favoured));
    }

    /** Dragged over the top edge, it is off. */
    private void dragThreshold(Side side, double y) {
        double length = distances().valueAt(y, distanceArea());
        double units = Math.rint(length / lengths().perUnit() * 10) / 10;
        bench.document.set(
                side,
                Setting.TELEPORT_THRESHOLD,
                length >= distances().high() ? 0 : Math.min(100_000, Math.max(0.1, units)));
    }
}
