package lerpscope.io.table;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges the last row of a file that has no final line break: it may be whole, or a crash may have cut it short. */
final class TruncatedRowCheck {
    /** What is missing after this many decimals changes no measure. */
    private static final int DECIMALS_ENOUGH = 6;

    private static final Pattern NUMBER = Pattern.compile("-?(\\d*)[.,]?(\\d*)");

    /** Part of a number or vector, or the zeros that a crash leaves on a disk. */
    private static final Pattern BROKEN_OFF = Pattern.compile("(?s)-?|.*\\d[eE][-+]?|[(\\[][^)\\]]*|.*\\x00");

    private TruncatedRowCheck() {}

    static boolean breaksOff(Row row) {
        return BROKEN_OFF.matcher(row.text(row.size() - 1)).matches();
    }

    /** Its last cell is trusted if a row shortly above has the same, or none has more digits. */
    static boolean looksCut(Row row, String tail, char separator) {
        int last = row.size() - 1;
        String cell = row.text(last);
        List<String> lines = tail.lines().toList();
        List<String> above = lines.stream()
                .limit(lines.size() - 1L)
                .skip(1)
                .map(line -> RowSplitter.cells(line, separator))
                .filter(cells -> cells.size() > last)
                .map(cells -> cells.get(last))
                .toList();
        if (above.contains(cell)) {
            return false;
        }
        Matcher own = NUMBER.matcher(cell);
        if (!own.matches() || cell.isEmpty()) {
            return above.stream().anyMatch(other -> other.startsWith(cell));
        }
        int decimals = own.group(2).length();
        return decimals < DECIMALS_ENOUGH
                && above.stream()
                        .map(NUMBER::matcher)
                        .filter(Matcher::matches)
                        .anyMatch(other -> other.group(2).length() > decimals
                                || (decimals == 0
                                        && other.group(1).length()
                                                > own.group(1).length()));
    }
}
