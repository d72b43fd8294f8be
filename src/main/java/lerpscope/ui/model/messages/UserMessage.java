package lerpscope.ui.model.messages;

/** Something to tell the user in the window. */
public record UserMessage(String text, boolean failure) {
    public static final UserMessage NONE = new UserMessage("", false);

    /** Longer than this cannot be read in passing. */
    private static final int SHORT = 160;

    public boolean staysUntilDismissed() {
        return !text.isEmpty() && !passes();
    }

    /** Whether it goes by itself. Failures and instructions stay until they are dismissed. */
    public boolean passes() {
        return !failure && !text.isEmpty() && text.length() <= SHORT;
    }
}
