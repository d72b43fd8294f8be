package lerpscope.io.setup;

import java.util.regex.Pattern;
import org.apache.commons.io.FileSystem;

/**
 * Quotes a word of a printed command, so that a name never runs as a command when the line is pasted. Nearly every word
 * comes out the same under both, and then runs in sh, cmd and PowerShell alike, since a report travels between systems.
 */
public enum ShellQuoting {
    POSIX {
        @Override
        String quoteSpecial(String word) {
            return "'" + word.replace("'", "'\\''") + "'";
        }
    },
    /** Only PowerShell takes these escapes out again. In cmd the name is then wrong, but still inside its quotes. */
    WINDOWS {
        @Override
        String quoteSpecial(String word) {
            return '"' + word.replace("\"", "\"\"").replaceAll("[$`“”„]", "`$0") + '"';
        }
    };

    public static final ShellQuoting OF_THIS_SYSTEM = FileSystem.getCurrent() == FileSystem.WINDOWS ? WINDOWS : POSIX;

    /** PowerShell takes a word that starts with @ for a variable. */
    private static final Pattern PLAIN = Pattern.compile("(?!@)[\\p{L}\\p{N}_.,:/+=@-]+");

    /** What some shell reads even between double quotes. PowerShell takes typographic quotes for plain ones. */
    private static final Pattern SPECIAL = Pattern.compile("[\"$`!“”„]|\\\\(\\\\|$)");

    public String quote(String word) {
        if (PLAIN.matcher(word).matches()) {
            return word;
        }
        return SPECIAL.matcher(word).find() ? quoteSpecial(word) : '"' + word + '"';
    }

    abstract String quoteSpecial(String word);
}
