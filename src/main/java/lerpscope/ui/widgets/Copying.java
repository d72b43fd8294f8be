package lerpscope.ui.widgets;

import java.util.Map;
import javafx.scene.image.Image;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import lerpscope.ui.model.messages.Messages;

/** Puts something on the clipboard, and says so. */
public final class Copying {
    private Copying() {}

    /** The message names it by {@code what}, such as "the summary". */
    public static void text(Messages messages, String what, String text) {
        copy(messages, what, Map.of(DataFormat.PLAIN_TEXT, text));
    }

    public static void image(Messages messages, String what, Image image) {
        copy(messages, what, Map.of(DataFormat.IMAGE, image));
    }

    private static void copy(Messages messages, String what, Map<DataFormat, Object> content) {
        Clipboard.getSystemClipboard().setContent(content);
        messages.tell("Copied " + what + ".");
    }
}
