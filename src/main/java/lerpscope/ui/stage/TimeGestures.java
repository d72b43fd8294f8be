package lerpscope.ui.stage;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.raster.Box;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.RasterView;

/** What the mouse does on any picture that time runs across: it scrubs, selects, pans and zooms. */
final class TimeGestures {
    private static final double ZOOM_PER_WHEEL_PIXEL = 1.006;

    private final RasterView view;
    private final Playback playback;
    private final Supplier<Box> timeArea;
    private Consumer<MouseEvent> dragging = drag -> {};
    private double lastX;

    /** @param ownDrag takes a press that is on something of the picture's own, and returns what dragging that does */
    TimeGestures(
            RasterView view,
            Playback playback,
            Supplier<Box> timeArea,
            Function<MouseEvent, Optional<Consumer<MouseEvent>>> ownDrag) {
        this.view = view;
        this.playback = playback;
        this.timeArea = timeArea;
        view.setOnMousePressed(press -> press(press, ownDrag.apply(press)));
        view.setOnMouseDragged(drag -> dragging.accept(drag));
        view.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                playback.visible.set(playback.whole());
            }
        });
        view.setOnScroll(scroll -> {
            if (Math.abs(scroll.getDeltaX()) > Math.abs(scroll.getDeltaY())) {
                playback.pan(secondsAt(0) - secondsAt(scroll.getDeltaX()));
            } else {
                playback.zoom(Math.pow(ZOOM_PER_WHEEL_PIXEL, scroll.getDeltaY()), secondsAt(scroll.getX()));
            }
        });
        view.setOnZoom(pinch -> playback.zoom(pinch.getZoomFactor(), secondsAt(pinch.getX())));
    }

    double secondsAt(double x) {
        return playback.visible.get().secondsAt(x, timeArea.get());
    }

    private void press(MouseEvent press, Optional<Consumer<MouseEvent>> ownDrag) {
        view.getScene().getRoot().requestFocus();
        playback.hover.set(Optional.empty());
        lastX = press.getX();
        double start = secondsAt(press.getX());
        if (press.getButton() != MouseButton.PRIMARY) {
            dragging = drag -> {
                playback.pan(secondsAt(lastX) - secondsAt(drag.getX()));
                lastX = drag.getX();
            };
        } else if (press.isShiftDown()) {
            playback.scrub(playback.seconds());
            dragging = drag -> playback.select(TimeSpan.between(start, secondsAt(drag.getX())));
        } else if (ownDrag.isPresent()) {
            dragging = ownDrag.get();
        } else {
            dragging = drag -> playback.scrub(secondsAt(drag.getX()));
            playback.scrub(start);
        }
    }
}
