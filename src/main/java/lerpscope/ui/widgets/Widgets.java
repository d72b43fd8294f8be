package lerpscope.ui.widgets;

import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import lerpscope.settings.Side;

/** Small, plain building blocks. */
public final class Widgets {
    private Widgets() {}

    public static <N extends Node> N styled(N node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static <N extends Node> N named(String id, N node) {
        node.setId(id);
        return node;
    }

    /** Gives a control its tooltip, and the same sentence to screen readers. */
    public static <C extends Control> C explained(C control, String help) {
        control.setAccessibleHelp(help);
        // A tooltip is a whole pop-up window, and making a hundred of them would slow the start.
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, entered -> {
            if (control.getTooltip() == null) {
                control.setTooltip(tooltip(control.getAccessibleHelp()));
            }
        });
        return control;
    }

    /** Changes the help of a control that is explained. */
    public static void explainAnew(Control control, String help) {
        if (!help.equals(control.getAccessibleHelp())) {
            control.setTooltip(null);
            control.setAccessibleHelp(help);
        }
    }

    /** As {@link #explained}, for a node that is not a control. */
    static void explainedArea(Node area, String help) {
        area.setAccessibleHelp(help);
        area.setOnMouseEntered(entered -> {
            area.setOnMouseEntered(null);
            Tooltip.install(area, tooltip(help));
        });
    }

    private static Tooltip tooltip(String help) {
        Tooltip tooltip = new Tooltip(help);
        tooltip.setWrapText(true);
        tooltip.setMaxWidth(340);
        tooltip.setShowDelay(Duration.millis(500));
        tooltip.setShowDuration(Duration.seconds(20));
        return tooltip;
    }

    /** A result looks stale until the new one is in. */
    public static void dimWhile(Node result, ObservableValue<Boolean> stale) {
        watch(() -> result.setOpacity(stale.getValue() ? 0.55 : 1), stale);
    }

    public static Button button(String id, String text, String help, Runnable action) {
        Button button = explained(named(id, new Button(text)), help);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static MenuItem menuItem(String id, String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setId(id);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> action.run());
        return item;
    }

    public static Label label(String text, String... classes) {
        return styled(new Label(text), classes);
    }

    public static Label paragraph(String text, String... classes) {
        Label label = label(text, classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static Label badge(Side side) {
        Label badge = label(side.name(), "badge", sideClass(side));
        badge.setMinWidth(Region.USE_PREF_SIZE);
        return badge;
    }

    public static String sideClass(Side side) {
        return side == Side.A ? "side-a" : "side-b";
    }

    public static Region gap() {
        return growing(new Region());
    }

    /** Takes the spare room of its row. */
    public static <R extends Region> R growing(R region) {
        region.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(region, Priority.ALWAYS);
        return region;
    }

    /** Keeps its size when its row is short of room. */
    public static <R extends Region> R rigid(R region) {
        region.setMinWidth(Region.USE_PREF_SIZE);
        return region;
    }

    public static HBox row(Node... children) {
        HBox row = new HBox(6, children);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    public static VBox column(Node... children) {
        return new VBox(6, children);
    }

    public static ScrollPane scrolling(Region content) {
        ScrollPane pane = new ScrollPane(content);
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        return pane;
    }

    /** A node that is not shown takes no room either. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Runs now, and again whenever any of the values changes. */
    public static void watch(Runnable refresh, ObservableValue<?>... values) {
        for (ObservableValue<?> value : values) {
            value.addListener((changed, was, is) -> refresh.run());
        }
        refresh.run();
    }
}
