package lerpscope.ui.model.messages;

import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.guard.UserError;

/** The one message that the status line shows. A new one replaces the last. */
public final class Messages {
    private final ObjectProperty<UserMessage> current = new SimpleObjectProperty<>(UserMessage.NONE);

    public ObservableValue<UserMessage> current() {
        return current;
    }

    public void show(UserMessage message) {
        current.set(message);
    }

    public void tell(String text) {
        show(new UserMessage(text, false));
    }

    public void fail(String reason) {
        show(new UserMessage(reason, true));
    }

    public void dismiss() {
        show(UserMessage.NONE);
    }

    public void dismissFailure() {
        if (current.get().failure()) {
            dismiss();
        }
    }

    /** Runs a command, and tells whether it was accepted. If not, the window says why. */
    public boolean attempt(Runnable command) {
        try {
            command.run();
            return true;
        } catch (UserError error) {
            fail(error.reason());
            return false;
        }
    }
}
