package lerpscope.files.table;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.RecordType;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import lerpscope.guard.Limits;

/** The cells of one row, trimmed. It is filled again for each row, so that reading makes no objects. */
public final class Row extends CsvCallbackHandler<Row> {
    char[] chars = new char[1024];

    /** Cell n is from bound n up to bound n + 1. */
    int[] bounds = new int[64];

    private int size;
    private long line;
    private boolean inBrackets;

    Row() {}

    public long line() {
        return line;
    }

    public int size() {
        return size;
    }

    /** Also true of a cell that the row does not have. */
    public boolean isEmpty(int cell) {
        return cell < 0 || cell >= size || bounds[cell] == bounds[cell + 1];
    }

    public String text(int cell) {
        return isEmpty(cell) ? "" : new String(chars, bounds[cell], bounds[cell + 1] - bounds[cell]);
    }

    public boolean holds(int cell, char[] text) {
        return isEmpty(cell)
                ? text.length == 0
                : Arrays.equals(chars, bounds[cell], bounds[cell + 1], text, 0, text.length);
    }

    public List<String> texts() {
        return IntStream.range(0, size).mapToObj(this::text).toList();
    }

    /** A cell as a message may show it: short, and on one line. */
    public String quoted(int cell) {
        return Table.quoted(text(cell));
    }

    boolean isEmptyFrom(int cell) {
        return bounds[cell] == bounds[size];
    }

    boolean startsLikeComment() {
        return !isEmpty(0) && (chars[0] == '#' || (chars[0] == '/' && bounds[1] > 1 && chars[1] == '/'));
    }

    @Override
    protected void beginRecord(long startingLine) {
        line = startingLine;
        size = 0;
        inBrackets = false;
    }

    @Override
    protected void addField(char[] buffer, int offset, int length, boolean quoted) {
        int from = offset;
        int until = offset + length;
        while (from < until && isSpace(buffer[from])) {
            from++;
        }
        while (from < until && isSpace(buffer[until - 1])) {
            until--;
        }
        int end = makeRoom(until - from + 2);
        if (inBrackets) {
            // A vector that was printed without quotes, as (1.0, 2.0), is one cell all the same.
            chars[end++] = ';';
            size--;
        }
        System.arraycopy(buffer, from, chars, end, until - from);
        bounds[++size] = end + until - from;
        inBrackets = from < until
                && (inBrackets || (buffer[from] == '(' && !quoted && until - from > 1 && buffer[from + 1] <= '9'))
                && buffer[until - 1] >= '0'
                && buffer[until - 1] <= '9';
    }

    private static boolean isSpace(char letter) {
        return letter == ' ' || letter == '\t' || letter == '\u00A0';
    }

    private int makeRoom(int length) {
        int end = bounds[size];
        if (end + length > chars.length || size + 1 == bounds.length) {
            Limits.check(end + length + (long) size, Limits.LINE_LENGTH, "characters in line " + line);
            chars = Arrays.copyOf(chars, 2 * (end + length));
            bounds = Arrays.copyOf(bounds, 2 * (size + 2));
        }
        return end;
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected int getFieldCount() {
        return size;
    }

    @Override
    protected void setComment(char[] buffer, int offset, int length) {
        size = 0;
    }

    @Override
    protected void setEmpty() {
        size = 0;
    }

    @Override
    protected Row buildRecord() {
        return this;
    }
}
