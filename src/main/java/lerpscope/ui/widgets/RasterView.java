package lerpscope.ui.widgets;

import java.nio.IntBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Rectangle2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Region;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Raster;

/** Shows what a painter paints, at the screen's own resolution. */
public final class RasterView extends Region {
    private record Page(Raster raster, PixelBuffer<IntBuffer> buffer, WritableImage image) {}

    private final ImageView view = new ImageView();
    private final FrameLoop loop;
    private final Consumer<Raster> painter;

    /** Two take turns, since the render thread may still be reading the one that was painted last. */
    private final Deque<Page> pages = new ArrayDeque<>();

    private boolean stale = true;

    RasterView(FrameLoop loop, Consumer<Raster> painter) {
        this.loop = loop;
        this.painter = painter;
        view.setManaged(false);
        view.setSmooth(false);
        getChildren().add(view);
        // JavaFX then leaves out the backgrounds behind the picture.
        setOpaqueInsets(Insets.EMPTY);
        setMinSize(40, 20);
        setPrefSize(40, 20);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        layoutBoundsProperty().addListener((property, was, is) -> invalidate());
    }

    public Box box() {
        return new Box(0, 0, getWidth(), getHeight());
    }

    /** Paints again whenever any of these changes. */
    public RasterView following(ObservableValue<?>... values) {
        Widgets.watch(this::invalidate, values);
        return this;
    }

    public void invalidate() {
        stale = true;
        loop.wake();
    }

    boolean isShown() {
        Node node = this;
        while (node != null && node.isVisible()) {
            node = node.getParent();
        }
        return node == null && getScene() != null;
    }

    /** A hidden view stays stale, so whoever shows it again must wake the loop. */
    void paintIfStale(double scale) {
        if (!stale || getWidth() < 1 || getHeight() < 1 || !isShown()) {
            return;
        }
        stale = false;
        pages.removeIf(page -> page.raster.scale() != scale
                || page.raster.pixelWidth() != Math.round(getWidth() * scale)
                || page.raster.pixelHeight() != Math.round(getHeight() * scale));
        Page page = pages.size() == 2 ? pages.removeFirst() : newPage(new Raster(getWidth(), getHeight(), scale));
        pages.addLast(page);
        painter.accept(page.raster);
        page.buffer.updateBuffer(buffer -> null);
        view.setFitWidth(page.raster.pixelWidth() / scale);
        view.setFitHeight(page.raster.pixelHeight() / scale);
        view.setImage(page.image);
    }

    private static Page newPage(Raster raster) {
        PixelBuffer<IntBuffer> buffer = new PixelBuffer<>(
                raster.pixelWidth(),
                raster.pixelHeight(),
                IntBuffer.wrap(raster.pixels()),
                PixelFormat.getIntArgbPreInstance());
        return new Page(raster, buffer, new WritableImage(buffer));
    }

    /** One pixel is drawn again, which makes this pulse wait for the display's refresh. */
    void touch() {
        if (!pages.isEmpty()) {
            pages.getLast().buffer.updateBuffer(buffer -> new Rectangle2D(0, 0, 1, 1));
        }
    }
}
