package lerpscope.ui.stage;

import java.util.Map;
import javafx.beans.value.ObservableValue;
import javafx.scene.input.MouseEvent;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.HitSpeedPainter;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.model.tuning.HitInFocus;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.RasterView;
import lerpscope.ui.widgets.Widgets;

/** The chart of the picture's speed around the hit in focus. A click or a drag on it moves the playhead. */
final class HitSpeedPane {
    final RasterView view;
    final HitInFocus focus;

    private final Playback playback;
    private HitSpeedPainter painter = new HitSpeedPainter(Map.of());

    /** The chart that a drag began on, whose time must not shift if the playhead nears another hit. */
    private HitSpeedPainter dragged = painter;

    HitSpeedPane(ObservableValue<ComparisonSnapshot> snapshot, Playback playback, FrameLoop loop) {
        this.playback = playback;
        focus = new HitInFocus(snapshot, playback);
        view = loop.view(
                        "hit-speed",
                        "Speed of the picture around the hit",
                        raster -> painter.paint(raster, playback.frame.get()))
                .following(
                        focus.onEachSide(),
                        playback.frame.map(frame -> painter.showsPlayhead(frame.intValue()) ? frame : -1));
        Widgets.watch(() -> painter = new HitSpeedPainter(focus.onEachSide().getValue()), focus.onEachSide());
        view.setOnMousePressed(press -> {
            view.getScene().getRoot().requestFocus();
            dragged = painter;
            scrub(press);
        });
        view.setOnMouseDragged(this::scrub);
    }

    private void scrub(MouseEvent mouse) {
        dragged.secondsAt(mouse.getX(), view.box()).ifPresent(playback::scrub);
    }
}
