package lerpscope.ui.stage;

import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import lerpscope.paint.chart.LayersPainter;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Palette;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.RasterView;
import lerpscope.ui.widgets.Widgets;

/** The chart of where a fault comes in. The playhead is a node of its own, so playing a loop paints no line. */
final class LayersPane extends Region {
    private final Playback playback;
    private final RasterView picture;
    private final Rectangle playhead = new Rectangle(1.5, 0, Color.web(Palette.hex(Palette.PLAYHEAD)));

    LayersPane(ObservableValue<Optional<LayersPainter.Chart>> chart, Playback playback, FrameLoop loop) {
        this.playback = playback;
        picture = loop.view(
                        "layers",
                        "The selected actor's speed after each layer of its drawing",
                        raster -> chart.getValue()
                                .ifPresent(shown ->
                                        LayersPainter.paint(raster, raster.bounds(), shown, playback.visible.get())))
                .following(chart, playback.visible);
        new TimeGestures(picture, playback, this::timeArea, press -> Optional.empty());
        playhead.setManaged(false);
        playhead.setMouseTransparent(true);
        getChildren().addAll(picture, playhead);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        Widgets.watch(this::placePlayhead, playback.playhead, playback.visible);
    }

    private Box timeArea() {
        return LayersPainter.timeArea(picture.box());
    }

    @Override
    protected void layoutChildren() {
        picture.resizeRelocate(0, 0, getWidth(), getHeight());
        playhead.setY(timeArea().top());
        playhead.setHeight(Math.max(0, timeArea().height()));
        placePlayhead();
    }

    private void placePlayhead() {
        TimeSpan span = playback.visible.get();
        playhead.setTranslateX(
                Math.rint(span.x(span.clamp(playback.playhead.get().seconds()), timeArea())));
    }
}
