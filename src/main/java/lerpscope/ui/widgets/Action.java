package lerpscope.ui.widgets;

import java.util.function.BooleanSupplier;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/**
 * Something that the user can do. One of these feeds its menu item, its key, its button and their tooltips.
 *
 * @param keys as {@link KeyCombination#valueOf} reads them, or empty
 */
public record Action(String id, String title, String keys, String help, BooleanSupplier enabled, Runnable run) {
    public boolean matches(KeyEvent event) {
        return !keys.isEmpty() && KeyCombination.valueOf(keys).match(event);
    }

    public void runIfEnabled() {
        if (enabled.getAsBoolean()) {
            run.run();
        }
    }

    public Button button(String text) {
        return Widgets.button(id, text, help + (keys.isEmpty() ? "" : " (" + keyText() + ")"), this::runIfEnabled);
    }

    public String keyText() {
        return keys.equals("Space") ? keys : KeyCombination.valueOf(keys).getDisplayText();
    }

    /** The key is only shown: a menu's own accelerator would fire inside text fields too. */
    public MenuItem menuItem() {
        MenuItem item = new MenuItem(title + (keys.isEmpty() ? "" : "   (" + keyText() + ")"));
        item.setId("menu-" + id);
        item.setUserData(this);
        item.setOnAction(event -> runIfEnabled());
        return item;
    }
}
