package lerpscope.ui;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.Window;
import lerpscope.simulation.world.PlayerInput;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.tuning.PlaySession;
import lerpscope.ui.model.view.ViewState;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.widgets.Divider;
import org.controlsfx.control.ToggleSwitch;
import org.jspecify.annotations.Nullable;

/** Keys work whichever button has the focus, and yield to text fields. */
final class KeyBindings {
    private static final Map<KeyCode, PlayerInput.Key> PLAYING = Map.of(
            KeyCode.W,
            PlayerInput.Key.UP,
            KeyCode.A,
            PlayerInput.Key.LEFT,
            KeyCode.S,
            PlayerInput.Key.DOWN,
            KeyCode.D,
            PlayerInput.Key.RIGHT,
            KeyCode.J,
            PlayerInput.Key.ATTACK,
            KeyCode.H,
            PlayerInput.Key.HEAVY,
            KeyCode.K,
            PlayerInput.Key.BLINK,
            KeyCode.L,
            PlayerInput.Key.DASH,
            KeyCode.N,
            PlayerInput.Key.LOAD);

    private static final Set<KeyCode> MOVING = Set.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.HOME, KeyCode.END);

    private KeyBindings() {}

    static void install(
            Stage stage,
            OpenDocument document,
            ViewState viewState,
            Messages messages,
            PlaySession play,
            Actions actions) {
        Scene scene = stage.getScene();
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean mayPlay = viewState.mode.get() == WindowMode.FEEL && !event.isShortcutDown() && !event.isAltDown();
            PlayerInput.Key key = PLAYING.get(event.getCode());
            if (isMenuOpen() || (MOVING.contains(event.getCode()) && takesArrowKeys(scene.getFocusOwner()))) {
                return;
            }
            if (scene.getFocusOwner() instanceof TextInputControl field
                    && !event.isShortcutDown()
                    && !event.getCode().isFunctionKey()) {
                if (event.getCode() == KeyCode.ESCAPE) {
                    field.cancelEdit();
                    scene.getRoot().requestFocus();
                }
            } else if (mayPlay && key != null) {
                play.press(key);
                event.consume();
            } else if (document.isPlayingByHand() && event.getCode() == KeyCode.ESCAPE) {
                document.stopPlaying();
            } else if (event.getCode() == KeyCode.ESCAPE
                    && messages.current().getValue().staysUntilDismissed()) {
                messages.dismiss();
            } else if (event.getCode() == KeyCode.ENTER) {
                pressFocusedControl(scene, event);
            } else {
                actions.matching(event)
                        .filter(action -> !EditGestures.isForTheField(scene, action))
                        .ifPresent(action -> {
                            event.consume();
                            action.runIfEnabled();
                        });
            }
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            Optional.ofNullable(PLAYING.get(event.getCode())).ifPresent(play::release);
            // Where Alt is let go before the letter, the menu bar would close the menu that the two have just opened.
            if (event.getCode() == KeyCode.ALT && isMenuOpen()) {
                event.consume();
            }
            if (event.getCode() == KeyCode.SPACE && !(scene.getFocusOwner() instanceof TextInputControl)) {
                event.consume();
            }
        });
        // A key that is let go in another window is never reported.
        stage.focusedProperty().addListener((property, was, focused) -> play.releaseAll());
    }

    private static boolean isMenuOpen() {
        return Window.getWindows().stream().anyMatch(ContextMenu.class::isInstance);
    }

    /** Only when it was reached with Tab: after a drag, the arrow keys are still wanted for stepping frames. */
    private static boolean takesArrowKeys(@Nullable Node focused) {
        return (focused instanceof Slider || focused instanceof Divider) && focused.isFocusVisible();
    }

    /** Space plays, so Enter stands in for it on every kind of button. */
    private static void pressFocusedControl(Scene scene, KeyEvent event) {
        if (scene.getFocusOwner() instanceof ToggleSwitch toggle) {
            toggle.fire();
            event.consume();
        } else if (scene.getFocusOwner() instanceof ButtonBase button && !(button instanceof MenuButton)) {
            button.fire();
            event.consume();
        }
    }
}
