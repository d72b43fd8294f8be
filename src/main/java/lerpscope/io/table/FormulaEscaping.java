package lerpscope.io.table;

import java.util.regex.Pattern;

/** Keeps a name from being run as a formula, by an apostrophe that reading takes off again. */
public final class FormulaEscaping {
    private static final Pattern NEEDS_GUARD = Pattern.compile("'*[=+\\-@\\t\\r]");

    private FormulaEscaping() {}

    public static String guard(String text) {
        return NEEDS_GUARD.matcher(text).lookingAt() ? "'" + text : text;
    }

    public static String unguard(String cell) {
        return cell.startsWith("'") && NEEDS_GUARD.matcher(cell).lookingAt() ? cell.substring(1) : cell;
    }
}
