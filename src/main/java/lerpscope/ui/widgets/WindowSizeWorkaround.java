package lerpscope.ui.widgets;

import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Scene;
import javafx.scene.control.DialogPane;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.util.Duration;

/** On Linux a window manager's first answer can overrule the size that JavaFX asked for, so it is asked for again. */
public final class WindowSizeWorkaround {
    private static final Duration PATIENCE = Duration.millis(120);
    private static final int TRIES = 4;

    /** The window manager's wrong size is far too small. A lesser change is taken to be the user's own resizing. */
    private static final double SHRUNKEN = 0.7;

    private static final double ROUNDED = 0.99;

    private WindowSizeWorkaround() {}

    /**
     * Call as a window is shown. It keeps the size that its scene has then; {@code place} runs each time that is set.
     */
    public static void keep(Window window, Runnable place) {
        keep(window, SHRUNKEN, place);
    }

    /**
     * For a dialog, which has no room to spare. Its pane would never grow back from the wrong size, so it may not
     * shrink meanwhile.
     */
    public static void keep(DialogPane pane, Runnable place) {
        pane.setMinHeight(pane.getScene().getHeight());
        keep(pane.getScene().getWindow(), ROUNDED, place)
                .setOnFinished(done -> pane.setMinHeight(Region.USE_COMPUTED_SIZE));
    }

    private static Timeline keep(Window window, double leastShare, Runnable place) {
        Scene scene = window.getScene();
        double width = scene.getWidth();
        double height = scene.getHeight();
        place.run();
        Timeline watch = new Timeline(new KeyFrame(PATIENCE, passed -> {
            double share = hasItsSmallestSize(window) ? ROUNDED : leastShare;
            if (scene.getWidth() < share * width || scene.getHeight() < share * height) {
                window.sizeToScene();
                place.run();
            }
        }));
        watch.setCycleCount(TRIES);
        watch.play();
        return watch;
    }

    /** The wrong size is raised to the window's least, which on a small screen is not far under the right one. */
    private static boolean hasItsSmallestSize(Window window) {
        return window instanceof Stage stage
                && stage.getWidth() <= stage.getMinWidth()
                && stage.getHeight() <= stage.getMinHeight();
    }
}
