package lerpscope.ui.stage;

import java.util.Map;
import javafx.scene.input.MouseEvent;
import lerpscope.paint.chart.HitSpeedPainter;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.tuning.HitInFocus;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.RasterView;
import lerpscope.ui.widgets.Widgets;

/** The chart of the picture's speed around the hit in focus. A click or a drag on it moves the playhead. */
final class HitSpeedPane {
    final RasterView view;

    private final Workbench bench;
    private HitSpeedPainter painter = new HitSpeedPainter(Map.of());

    /** The chart that a drag began on, whose time must not shift if the playhead nears another hit. */
    private HitSpeedPainter dragged = painter;

    HitSpeedPane(Workbench bench, FrameLoop loop) {
        this.bench = bench;
        HitInFocus focus = new HitInFocus(bench);
        view = loop.view(
                        "hit-speed",
                        "Speed of the picture around the hit",
                        raster -> painter.paint(raster, bench.playback.frame.get()))
                .following(
                        focus.onEachSide(),
                        bench.playback.frame.map(frame -> painter.showsPlayhead(frame.intValue()) ? frame : -1));
        Widgets.watch(() -> painter = new HitSpeedPainter(focus.onEachSide().getValue()), focus.onEachSide());
        view.setOnMousePressed(press -> {
            view.getScene().getRoot().requestFocus();
            dragged = painter;
            scrub(press);
        });
        view.setOnMouseDragged(this::scrub);
    }

    private void scrub(MouseEvent mouse) {
        dragged.secondsAt(mouse.getX(), view.box()).ifPresent(bench.playback::scrub);
    }
}
