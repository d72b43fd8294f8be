package lerpscope.guard;

import java.nio.file.InvalidPathException;
import org.jspecify.annotations.Nullable;

/** Something that the user can put right. The message is shown as it is, with no stack trace. */
public final class UserError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean hasLine;
    private final boolean isAboutColumns;

    public UserError(String message) {
        this(message, null);
    }

    public UserError(String message, @Nullable Throwable cause) {
        this(message, cause, false, false);
    }

    private UserError(String message, @Nullable Throwable cause, boolean hasLine, boolean isAboutColumns) {
        super(message, cause);
        this.hasLine = hasLine;
        this.isAboutColumns = isAboutColumns;
    }

    /** Any failure, as one that can be shown. */
    public static UserError of(Throwable failure) {
        return failure instanceof UserError error ? error : new UserError(describe(failure), failure);
    }

    /** The same error, told with the file or key that it came from. */
    public UserError at(String place) {
        return new UserError(place + ": " + getMessage(), this, hasLine, isAboutColumns);
    }

    public UserError atLine(long line) {
        return new UserError("line " + line + ": " + getMessage(), this, true, isAboutColumns);
    }

    /** Whether one line of a file is at fault, so that no further lines can put it right. */
    public boolean hasLine() {
        return hasLine;
    }

    public UserError aboutColumns() {
        return new UserError(reason(), this, hasLine, true);
    }

    /** Whether another choice of a recording's columns could cure it. */
    public boolean isAboutColumns() {
        return isAboutColumns;
    }

    public static UserError outOfMemory() {
        long megabytes = Runtime.getRuntime().maxMemory() >> 20;
        return new UserError("This needs more than the " + megabytes
                + " MB of memory that Java was given. Use fewer seconds or actors, or start it with java -Xmx4g -jar.");
    }

    /** Any failure, in a line or two for the user. */
    public static String describe(Throwable failure) {
        if (failure instanceof UserError error) {
            return error.reason();
        }
        if (failure instanceof InvalidPathException path) {
            if (path.getReason().contains("unmappable")) {
                return SystemLocale.cannotSpell("the name " + path.getInput()).reason();
            }
            return "\"" + path.getInput() + "\" cannot be a file's name here: " + path.getReason();
        }
        return failure instanceof OutOfMemoryError ? outOfMemory().reason() : "Lerpscope itself failed: " + failure;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}
