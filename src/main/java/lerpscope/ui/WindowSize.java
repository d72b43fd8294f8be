package lerpscope.ui;

import javafx.application.Platform;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.paint.Color;
import javafx.stage.Screen;
import javafx.stage.Stage;
import lerpscope.paint.raster.Palette;
import lerpscope.ui.model.preferences.UserPreferences;
import lerpscope.ui.widgets.Theme;
import lerpscope.ui.widgets.WindowSizeWorkaround;

/** The window's size: the last one, where that still fits the screen. */
final class WindowSize {
    private static final double LEAST_WIDTH = 960;
    private static final double ROOMY_WIDTH = 1200;
    private static final double LEAST_HEIGHT = 520;

    /** About the height of a title bar. */
    private static final double DECORATION = 32;

    private WindowSize() {}

    /** As a laptop's is at 200%: too small for both side panels and the lanes at once. */
    static boolean isScreenSmall() {
        return Screen.getPrimary().getBounds().getWidth() < ROOMY_WIDTH;
    }

    static Scene scene(Parent root, Stage stage, UserPreferences preferences) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        Scene scene = new Scene(
                new Group(),
                Math.min(screen.getWidth(), Math.max(LEAST_WIDTH, preferences.number("width", 1440))),
                Math.min(screen.getHeight() - DECORATION, Math.max(LEAST_HEIGHT, preferences.number("height", 900))),
                Color.web(Palette.hex(Palette.BACKGROUND)));
        // Styles are matched as the root is set, and would be again for a style sheet that is added later.
        scene.getStylesheets().addAll(Theme.stylesheets());
        scene.setRoot(root);
        stage.setOnShown(shown -> {
            WindowSizeWorkaround.keep(stage, () -> {});
            // Set any earlier, the least size is the one that the window opens at on Linux.
            Platform.runLater(() -> {
                stage.setMinWidth(Math.min(screen.getWidth(), LEAST_WIDTH));
                stage.setMinHeight(Math.min(screen.getHeight(), LEAST_HEIGHT));
            });
        });
        stage.setMaximized(preferences.number("maximised", 0) == 1);
        stage.setOnHiding(hiding -> {
            preferences.keep("maximised", stage.isMaximized() ? 1 : 0);
            if (!stage.isMaximized()) {
                preferences.keep("width", scene.getWidth());
                preferences.keep("height", scene.getHeight());
            }
        });
        return scene;
    }
}
