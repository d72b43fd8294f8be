package lerpscope.files.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.io.Reader;
import java.io.StringReader;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import lerpscope.guard.Limits;
import lerpscope.guard.Refusal;

/**
 * Where a table starts and what parts its cells, as told from the first lines.
 *
 * @param headerLine counted from 1
 * @param spacedQuotes whether spaces stand between separators and quotes, which takes a slower parser
 */
record Layout(char separator, int headerLine, List<String> headers, boolean spacedQuotes) {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int LINES_SEARCHED = 200;
    private static final Pattern NUMBER = Pattern.compile("[(\\[]?[-+]?[.,]?\\d[-+\\d.,;eE )\\]]*");
    private static final Pattern BINARY = Pattern.compile("[\\x00-\\x08\\x0E-\\x19]");

    /** The header is the line with the most familiar names, or else the first that fits the numbers beneath it. */
    static Layout find(String head, Predicate<String> familiar) {
        List<String> lines = head.lines().limit(LINES_SEARCHED).toList();
        if (head.isBlank()) {
            throw new Refusal("it is empty.");
        }
        if (lines.stream().limit(2).anyMatch(line -> BINARY.matcher(line).find())) {
            throw notText();
        }
        Layout best = null;
        long bestScore = 0;
        for (int index = 0; index < lines.size(); index++) {
            for (char separator : SEPARATORS) {
                List<String> names = cells(lines.get(index), separator);
                long score = score(names, lines.subList(index + 1, lines.size()), separator, familiar);
                if (score > bestScore) {
                    bestScore = score;
                    best = new Layout(
                            separator,
                            index + 1,
                            names,
                            head.contains(separator + " \"") || head.contains("\" " + separator));
                }
            }
        }
        if (best == null) {
            throw new Refusal("it has no header. A line such as \"time,x,y\" must name the columns above the numbers.");
        }
        return best;
    }

    static Refusal notText() {
        return new Refusal("it is not CSV text. If it is a workbook, save it as CSV first.");
    }

    CsvReader<Row> parser(Reader text) {
        return parser(separator, spacedQuotes, text);
    }

    private static long score(List<String> names, List<String> below, char separator, Predicate<String> familiar) {
        long named = names.stream().filter(name -> !name.isEmpty()).count();
        if (named == 0 || (named == 1 && separator != ',') || hasNumber(names)) {
            return 0;
        }
        List<String> next = below.stream()
                .map(line -> cells(line, separator))
                .filter(cells -> !String.join("", cells).isEmpty())
                .findFirst()
                .orElse(List.of());
        long known = names.stream().filter(familiar).count();
        boolean fits = hasNumber(next) && next.size() == names.size() && (named > 1 || known > 0);
        return known < 2 && !fits ? 0 : (known << 22) + (fits ? 1 << 21 : 0) + named;
    }

    private static boolean hasNumber(List<String> cells) {
        return cells.stream().anyMatch(cell -> NUMBER.matcher(cell).matches());
    }

    private static List<String> cells(String line, char separator) {
        try {
            return parser(separator, true, new StringReader(line)).stream()
                    .findFirst()
                    .map(Row::texts)
                    .orElse(List.of());
        } catch (CsvParseException notThisSeparator) {
            return List.of();
        }
    }

    private static CsvReader<Row> parser(char separator, boolean spacedQuotes, Reader text) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .allowExtraFields(true)
                .allowMissingFields(true)
                .trimWhitespacesAroundQuotes(spacedQuotes)
                .allowExtraCharsAfterClosingQuote(!spacedQuotes)
                .maxBufferSize(Limits.LINE_LENGTH)
                .build(new Row(), text);
    }
}
