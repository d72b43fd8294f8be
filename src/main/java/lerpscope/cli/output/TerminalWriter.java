package lerpscope.cli.output;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** All text for a terminal goes through this, so that it can be read there and shows what it says. */
public final class TerminalWriter extends Writer {
    /** The product's own symbols, for a console whose code page lacks them. */
    private static final Map<String, String> PLAIN_SPELLINGS =
            Map.of("α", "alpha", "π", "pi", "°", " deg", "→", "->", "–", "-", "…", "...");

    /** In a name, these controls would reorder the rest of the line. */
    private static final String REORDERING = "\\u061C\\u200E\\u200F\\u202A-\\u202E\\u2066-\\u2069";

    private static final Pattern SPECIAL =
            Pattern.compile("[" + REORDERING + String.join("", PLAIN_SPELLINGS.keySet()) + "]");

    private final Writer out;
    private final CharsetEncoder encoder;

    public TerminalWriter(OutputStream stream, Charset charset) {
        out = new OutputStreamWriter(stream, charset);
        encoder = charset.newEncoder();
    }

    @Override
    public void write(char[] text, int from, int length) throws IOException {
        out.write(SPECIAL.matcher(new String(text, from, length))
                .replaceAll(found -> Matcher.quoteReplacement(spelling(found.group()))));
    }

    /** A control is written as JSON's escape for it, so a name in JSON keeps its value. */
    private String spelling(String character) {
        String plain = PLAIN_SPELLINGS.get(character);
        if (plain == null) {
            return String.format(Locale.ROOT, "\\u%04X", character.codePointAt(0));
        }
        return encoder.canEncode(character) ? character : plain;
    }

    @Override
    public void flush() throws IOException {
        out.flush();
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
