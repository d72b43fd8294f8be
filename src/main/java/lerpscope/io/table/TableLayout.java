package lerpscope.io.table;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import lerpscope.guard.UserError;

/**
 * Where a table starts and what parts its cells, as told from the first lines.
 *
 * @param headerLine counted from 1
 * @param spacedQuotes whether spaces stand between separators and quotes, which takes a slower parser
 */
record TableLayout(char separator, int headerLine, List<String> headers, boolean spacedQuotes) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int HEAD_LENGTH = 1 << 16;
    private static final int LINES_SEARCHED = 200;

    /** One familiar name outweighs fitting the next row, which outweighs any number of other names. */
    private static final long FAMILIAR_SCORE = 4L * HEAD_LENGTH;

    private static final long CONVINCING = 5 * FAMILIAR_SCORE;

    private static final Pattern NUMBER = Pattern.compile("[(\\[]?[-+]?[.,]?\\d[-+\\d.,;eE )\\]]*");

    /** Pictures and workbooks have control characters in their first few bytes. */
    private static final Pattern BINARY = Pattern.compile("(?s).{0,32}[\\x00-\\x08\\x0E-\\x19]");

    /** Looks at the start of the text, and leaves the reader at the header. */
    static TableLayout skipTo(BufferedReader text, Predicate<String> familiar) throws IOException {
        char[] head = new char[HEAD_LENGTH];
        text.mark(HEAD_LENGTH + 1);
        int length = 0;
        for (int read = 0; read >= 0 && length < HEAD_LENGTH; read = text.read(head, length, HEAD_LENGTH - length)) {
            length += read;
        }
        text.reset();
        TableLayout layout = find(new String(head, 0, length), familiar);
        for (int line = 1; line < layout.headerLine; line++) {
            text.readLine();
        }
        return layout;
    }

    /** The header is the line with the most familiar names, or else the first that fits the numbers beneath it. */
    private static TableLayout find(String head, Predicate<String> familiar) {
        List<String> lines = head.lines().limit(LINES_SEARCHED).toList();
        if (head.isBlank()) {
            throw new UserError("it is empty.");
        }
        if (BINARY.matcher(head).lookingAt()) {
            throw notText();
        }
        TableLayout best = null;
        long bestScore = 0;
        for (int index = 0; index < lines.size() && bestScore < CONVINCING; index++) {
            for (char separator : SEPARATORS) {
                List<String> names = RowSplitter.cells(lines.get(index), separator);
                long score = score(names, lines.subList(index + 1, lines.size()), separator, familiar);
                if (score > bestScore) {
                    bestScore = score;
                    best = new TableLayout(
                            separator,
                            index + 1,
                            names,
                            head.contains(separator + " \"") || head.contains("\" " + separator));
                }
            }
        }
        if (best == null) {
            throw new UserError(
                    "it has no header. A line such as \"time,x,y\" must name the columns above the numbers.");
        }
        return best;
    }

    static UserError notText() {
        return new UserError(
                "it is not CSV text, but a picture, a workbook or the like. Save a workbook as CSV first.");
    }

    private static long score(List<String> names, List<String> below, char separator, Predicate<String> familiar) {
        long named = names.stream().filter(name -> !name.isEmpty()).count();
        if (named == 0 || (named == 1 && separator != ',') || hasNumber(names)) {
            return 0;
        }
        List<String> next = below.stream()
                .map(line -> RowSplitter.cells(line, separator))
                .filter(cells -> !String.join("", cells).isEmpty())
                .findFirst()
                .orElse(List.of());
        long known = names.stream().filter(familiar).count();
        boolean fits = hasNumber(next) && next.size() == names.size() && (named > 1 || known > 0);
        return known < 2 && !fits ? 0 : known * FAMILIAR_SCORE + (fits ? FAMILIAR_SCORE / 2 : 0) + named;
    }

    private static boolean hasNumber(List<String> cells) {
        return cells.stream().anyMatch(cell -> NUMBER.matcher(cell).matches());
    }
}
