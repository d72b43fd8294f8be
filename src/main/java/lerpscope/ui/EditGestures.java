package lerpscope.ui;

import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import lerpscope.ui.model.document.Edits;
import lerpscope.ui.widgets.Action;

/** Makes each drag in the window one step of undo, whichever control it is on. */
final class EditGestures {
    private EditGestures() {}

    static void install(Scene scene, Edits edits) {
        scene.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            edits.endDrag();
            if (!(press.getTarget() instanceof Node target && isInTextField(target))) {
                commitTyping(scene);
                edits.beginDrag();
            }
        });
        scene.addEventFilter(MouseEvent.MOUSE_RELEASED, release -> edits.endDrag());
        // The release goes to the pop-up where the press opened one.
        scene.addEventFilter(MouseEvent.MOUSE_MOVED, move -> edits.endDrag());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (!key.getCode().isModifierKey()) {
                edits.endDrag();
            }
        });
    }

    /** A field takes its text when it loses the focus. */
    private static void commitTyping(Scene scene) {
        if (scene.getFocusOwner() instanceof TextInputControl) {
            scene.getRoot().requestFocus();
        }
    }

    /** What is still being typed in a field counts for a command that saves, exports or leaves. */
    static Runnable afterTyping(Stage stage, Runnable command) {
        return () -> {
            commitTyping(stage.getScene());
            command.run();
        };
    }

    /** Whether a key undoes or redoes typing that the focused field has not yet taken. */
    static boolean isForTheField(Scene scene, Action action) {
        return scene.getFocusOwner() instanceof TextInputControl field
                && ((action.id().equals("undo") && field.isUndoable())
                        || (action.id().equals("redo") && field.isRedoable()));
    }

    private static boolean isInTextField(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).anyMatch(TextInputControl.class::isInstance);
    }
}
