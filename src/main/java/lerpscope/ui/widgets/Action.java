package lerpscope.ui.widgets;

import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;

/**
 * Something that the user can do. One of these feeds its menu item, its key, its button and their tooltips.
 *
 * @param keys as {@link KeyCombination#valueOf} reads them, with " or " between alternatives; or empty
 */
public record Action(String id, String title, String keys, String help, BooleanSupplier enabled, Runnable run) {
    public boolean matches(KeyEvent event) {
        return combinations().anyMatch(combination -> combination.match(event));
    }

    private Stream<KeyCombination> combinations() {
        return Stream.of(keys.split(" or ", -1)).filter(key -> !key.isEmpty()).map(KeyCombination::valueOf);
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
        return keys.equals("Space")
                ? keys
                : combinations().map(KeyCombination::getDisplayText).distinct().collect(Collectors.joining(" or "));
    }

    /** A text with the key after it. The key is only shown: a menu's own accelerator would fire inside text fields too. */
    public String withKey(String text) {
        return text + (keys.isEmpty() ? "" : "   (" + keyText() + ")");
    }

    public MenuItem menuItem() {
        MenuItem item = Widgets.menuItem("menu-" + id, withKey(title), this::runIfEnabled);
        item.setUserData(this);
        return item;
    }
}
