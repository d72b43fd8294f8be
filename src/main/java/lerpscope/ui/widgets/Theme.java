package lerpscope.ui.widgets;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.PrimerDark;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.stage.Modality;
import javafx.stage.Screen;
import javafx.stage.Window;
import javafx.stage.WindowEvent;
import lerpscope.paint.raster.Palette;

/** The dark theme, with its colours taken from the painters' palette. */
public final class Theme {
    private Theme() {}

    public static void install() {
        Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheetBSS());
    }

    public static List<String> stylesheets() {
        String colours = Stream.of(
                        Map.entry("color-bg-default", Palette.BACKGROUND),
                        Map.entry("color-bg-subtle", Palette.PANEL),
                        Map.entry("color-border-default", Palette.BORDER),
                        Map.entry("color-fg-default", Palette.TEXT),
                        Map.entry("color-fg-muted", Palette.MUTED),
                        Map.entry("color-accent-emphasis", Palette.ACCENT),
                        Map.entry("inset", Palette.INSET),
                        Map.entry("side-a", Palette.SIDE_A),
                        Map.entry("side-b", Palette.SIDE_B),
                        Map.entry("fail", Palette.FAIL),
                        Map.entry("pass", Palette.PASS),
                        Map.entry("hidden", Palette.PLAYHEAD))
                .map(colour -> "-" + colour.getKey() + ":" + Palette.hex(colour.getValue()) + ";")
                .collect(Collectors.joining("", ".root{", "}"));
        return List.of(
                "data:text/css;base64," + Base64.getEncoder().encodeToString(colours.getBytes(StandardCharsets.UTF_8)),
                resource("lerpscope.css"));
    }

    public static String resource(String name) {
        return requireNonNull(Theme.class.getResource("/lerpscope/" + name)).toExternalForm();
    }

    /** A dialog that must be answered before any other window takes input. */
    public static <T> Dialog<T> dialog(Window owner, String title, Node content, ButtonType... buttons) {
        Dialog<T> dialog = modelessDialog(owner, title, content, buttons);
        Window window = dialog.getDialogPane().getScene().getWindow();
        window.addEventHandler(WindowEvent.WINDOW_SHOWING, showing -> {
            InputBlock block = new InputBlock(window);
            window.addEventHandler(WindowEvent.WINDOW_HIDING, hiding -> block.close());
        });
        return dialog;
    }

    /** A dialog in the theme, whose buttons show their own text in every locale. */
    public static <T> Dialog<T> modelessDialog(Window owner, String title, Node content, ButtonType... buttons) {
        Dialog<T> dialog = new Dialog<>();
        dialog.initModality(Modality.NONE);
        dialog.initOwner(owner);
        dialog.setTitle(title);
        dialog.getDialogPane().getStylesheets().addAll(stylesheets());
        dialog.getDialogPane().getStylesheets().add(resource("dialogs.css"));
        dialog.getDialogPane().setStyle(owner.getScene().getRoot().getStyle());
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().addAll(buttons);
        dialog.getDialogPane()
                .getButtonTypes()
                .add(new ButtonType(buttons.length == 0 ? "Close" : "Cancel", ButtonBar.ButtonData.CANCEL_CLOSE));
        dialog.setResizable(true);
        Window window = dialog.getDialogPane().getScene().getWindow();
        window.addEventHandler(
                WindowEvent.WINDOW_SHOWN,
                shown -> WindowSizeWorkaround.keep(dialog.getDialogPane(), () -> centre(window, owner)));
        return dialog;
    }

    /** Over its owner, and on the screen even where the owner is smaller, or has not been given its size yet. */
    private static void centre(Window dialog, Window owner) {
        Rectangle2D screen = Screen.getScreensForRectangle(
                        owner.getX() + owner.getWidth() / 2, owner.getY() + owner.getHeight() / 2, 1, 1)
                .stream()
                .findFirst()
                .orElse(Screen.getPrimary())
                .getVisualBounds();
        double x = owner.getX() + (owner.getWidth() - dialog.getWidth()) / 2;
        double y = owner.getY() + (owner.getHeight() - dialog.getHeight()) / 2;
        dialog.setX(Math.max(screen.getMinX(), Math.min(x, screen.getMaxX() - dialog.getWidth())));
        dialog.setY(Math.max(screen.getMinY(), Math.min(y, screen.getMaxY() - dialog.getHeight())));
    }
}
