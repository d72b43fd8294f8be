package lerpscope.ui.model.messages;

import java.util.regex.Pattern;

/** Readers and the diagnosis tell a user which flag to give. In the window, a control does the same. */
public final class FlagsAsControls {
    private static final Pattern COLUMN_FLAG = Pattern.compile("--column \\w+=(HEADER)?(, time_us or time_ns)?");

    private FlagsAsControls() {}

    /** The text, with a control in place of each flag. */
    public static String in(String text) {
        return COLUMN_FLAG
                .matcher(text)
                .replaceAll("the Columns dialog")
                .replaceAll(" with --(godot|browser|scene)(, or in the variable GODOT)?", " under Record a game")
                .replaceAll(" (--scene names a scene, and )?--headless runs without a display.", "")
                .replace(" If it is only slow to load, give it longer with --wait.", "")
                .replace("with --tick-rate", "under Columns and tick rate, in the menu above its picture");
    }
}
