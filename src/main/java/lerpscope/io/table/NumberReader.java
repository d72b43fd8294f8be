package lerpscope.io.table;

import java.util.List;
import java.util.regex.Pattern;
import lerpscope.guard.UserError;

/** Reads the numbers of one file, which must keep to one decimal mark: 1,234 beside 1.5 could mean two things. */
public final class NumberReader {
    private static final Pattern NOT_FINITE = Pattern.compile("(?i).*(nan|inf|ind|∞|\\de\\+?\\d{3}).*");
    private static final Pattern MISSING = Pattern.compile("(?i)n/?a|nan|null|none");
    private static final Pattern BETWEEN_AXES = Pattern.compile("\\s*;\\s*|,\\s+");
    private static final Pattern COMMA = Pattern.compile(",");

    private final List<String> headers;
    private char mark;

    NumberReader(List<String> headers) {
        this.headers = headers;
    }

    public ParsedNumber read(Row row, int cell, ParsedNumber into) {
        if (row.isEmpty(cell)) {
            throw new UserError(Table.quoted(headers.get(cell)) + " is empty.");
        }
        return checked(into.parse(row.chars, row.start(cell), row.start(cell + 1)), row, cell, into);
    }

    public long readWhole(Row row, int cell, ParsedNumber into) {
        long whole = read(row, cell, into).scaled(0);
        if (whole == Long.MAX_VALUE || into.value() != Math.rint(into.value())) {
            throw error(row, cell, whole == Long.MAX_VALUE ? "which is too large." : "which is not a whole number.");
        }
        return whole;
    }

    /** Whether a cell is empty, or says so the way a statistics tool does. */
    public boolean isMissing(Row row, int cell) {
        return row.isEmpty(cell)
                || (row.chars[row.start(cell)] > '9'
                        && MISSING.matcher(row.text(cell)).matches());
    }

    /** Reads a cell such as (1.23, 0.00, 4.56), and returns how many numbers it has. */
    public int readVector(Row row, int cell, ParsedNumber[] into) {
        String text = row.text(cell);
        boolean closed = text.length() > 2 && "() [] <>".contains("" + text.charAt(0) + text.charAt(text.length() - 1));
        String inner = closed ? text.substring(1, text.length() - 1).strip() : "";
        String[] parts = (BETWEEN_AXES.matcher(inner).find() ? BETWEEN_AXES : COMMA).split(inner, -1);
        if (parts.length < 2 || parts.length > into.length) {
            throw error(row, cell, "which is not a position such as (1.23, 0.00, 4.56).");
        }
        for (int axis = 0; axis < parts.length; axis++) {
            checked(into[axis].parse(parts[axis].toCharArray(), 0, parts[axis].length()), row, cell, into[axis]);
        }
        return parts.length;
    }

    /** Says what is wrong with a cell. */
    public UserError error(Row row, int cell, String why) {
        return new UserError(Table.quoted(headers.get(cell)) + " is " + Table.quoted(row.text(cell)) + ", " + why);
    }

    private ParsedNumber checked(boolean valid, Row row, int cell, ParsedNumber parsed) {
        if (!valid) {
            boolean notFinite = NOT_FINITE.matcher(Table.quoted(row.text(cell))).matches();
            throw error(row, cell, notFinite ? "which is not a finite number." : "which is not a plain number.");
        }
        if (parsed.mark() != mark && parsed.mark() != 0) {
            if (mark != 0) {
                throw error(
                        row,
                        cell,
                        "but earlier numbers have \"" + mark
                                + "\" for decimals. Save the file with one decimal mark and no thousands separators.");
            }
            mark = parsed.mark();
        }
        return parsed;
    }
}
