package lerpscope.ui;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.messages.Messages;

/** Keeps what was meant for a field from flipping the switches, or moving the player, that bare keys stand for. */
final class TypingGuard {
    private enum Guarded {
        NOTHING,
        /** After a field, the next number may be typed before the next field is clicked. Letters may play by hand. */
        DIGITS,
        /** After a click between the controls of a panel, which has probably missed a field. */
        DIGITS_AND_LETTERS
    }

    private Guarded guarded = Guarded.NOTHING;

    private TypingGuard() {}

    static void install(Stage stage, OpenDocument document, Messages messages) {
        TypingGuard guard = new TypingGuard();
        stage.getScene().focusOwnerProperty().addListener((property, was, is) -> {
            if (is instanceof TextInputControl) {
                guard.guarded = Guarded.DIGITS;
            }
        });
        stage.addEventFilter(
                MouseEvent.MOUSE_PRESSED,
                press -> guard.guarded =
                        press.getTarget() instanceof Node target ? afterPressOn(target) : Guarded.NOTHING);
        // The stage sees a key before the scene's bindings do.
        stage.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (stage.getScene().getFocusOwner() instanceof TextInputControl
                    || key.isShortcutDown()
                    || key.isAltDown()) {
                return;
            }
            if (key.getCode() == KeyCode.ESCAPE) {
                guard.guarded = Guarded.NOTHING;
            } else if (guard.holdsBack(key.getCode()) && !document.isPlayingByHand()) {
                key.consume();
                messages.tell("No field has the cursor, so nothing changed. Click one to type in it, "
                        + "or press Esc to use the keys as shortcuts.");
            }
        });
    }

    private boolean holdsBack(KeyCode key) {
        return key.isDigitKey()
                ? guarded != Guarded.NOTHING
                : key.isLetterKey() && guarded == Guarded.DIGITS_AND_LETTERS;
    }

    private static Guarded afterPressOn(Node target) {
        List<Node> path =
                Stream.iterate(target, Objects::nonNull, Node::getParent).toList();
        if (path.stream().anyMatch(ButtonBase.class::isInstance) || !isIn(path, "side-panel")) {
            return Guarded.NOTHING;
        }
        boolean onControl = path.stream().anyMatch(node -> node instanceof TextInputControl || node instanceof Slider)
                || Stream.of("list-row", "list-view", "toggle-switch", "scroll-bar")
                        .anyMatch(style -> isIn(path, style));
        return onControl ? Guarded.DIGITS : Guarded.DIGITS_AND_LETTERS;
    }

    private static boolean isIn(List<Node> path, String styleClass) {
        return path.stream().anyMatch(node -> node.getStyleClass().contains(styleClass));
    }
}
