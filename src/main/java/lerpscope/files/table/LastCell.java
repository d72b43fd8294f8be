package lerpscope.files.table;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Judges the last cell of a file that has no final line break: it may be whole, or a crash may have cut it short. */
final class LastCell {
    /** What is missing after this many decimals changes no measure. */
    private static final int DECIMALS_ENOUGH = 6;

    private static final Pattern NUMBER = Pattern.compile("-?(\\d*)[.,]?(\\d*)");

    private LastCell() {}

    /** It is trusted if a row above has the same cell, or none is more finely written. */
    static boolean looksCut(String cell, List<String> above) {
        if (above.contains(cell)) {
            return false;
        }
        Matcher last = NUMBER.matcher(cell);
        if (!last.matches() || cell.isEmpty()) {
            return above.stream().anyMatch(other -> other.startsWith(cell));
        }
        int decimals = last.group(2).length();
        return decimals < DECIMALS_ENOUGH
                && above.stream()
                        .map(NUMBER::matcher)
                        .filter(Matcher::matches)
                        .anyMatch(other -> other.group(2).length() > decimals
                                || (decimals == 0
                                        && other.group(1).length()
                                                > last.group(1).length()));
    }
}
