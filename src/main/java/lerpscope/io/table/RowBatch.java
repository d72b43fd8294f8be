package lerpscope.io.table;

import java.util.Arrays;
import java.util.List;
import lerpscope.guard.Limits;

/** Some rows, split into trimmed cells. It is filled again and again, so that reading makes no objects. */
final class RowBatch {
    private static final int FULL_CHARS = 1 << 18;
    private static final int FULL_ROWS = 1 << 12;

    char[] chars = new char[256];

    /** Cell n is from bound n up to bound n + 1. */
    int[] bounds = new int[64];

    /** Row n is from first cell n up to first cell n + 1. */
    int[] firstCells = new int[2];

    long[] lines = new long[2];
    int rows;

    private int cells;

    static Row rowOf(List<String> texts, long line) {
        RowBatch batch = new RowBatch();
        texts.forEach(text -> batch.addCell(text.toCharArray(), 0, text.length()));
        batch.endRow(line);
        return new Row().moveTo(batch, 0);
    }

    boolean isFull() {
        return rows >= FULL_ROWS || bounds[cells] + cells >= FULL_CHARS;
    }

    void clear() {
        rows = 0;
        cells = 0;
    }

    void addCell(char[] text, int offset, int length) {
        int from = offset;
        int until = offset + length;
        while (from < until && isSpace(text[from])) {
            from++;
        }
        while (from < until && isSpace(text[until - 1])) {
            until--;
        }
        int end = bounds[cells];
        if (end + length > chars.length || cells + 1 == bounds.length) {
            grow(end + length);
        }
        System.arraycopy(text, from, chars, end, until - from);
        bounds[++cells] = end + until - from;
    }

    void endRow(long line) {
        if (rows + 1 == lines.length) {
            lines = Arrays.copyOf(lines, 2 * lines.length);
            firstCells = Arrays.copyOf(firstCells, lines.length);
        }
        lines[rows] = line;
        firstCells[++rows] = cells;
    }

    private void grow(int length) {
        int first = firstCells[rows];
        Limits.check((long) length - bounds[first] + cells - first, Limits.LINE_LENGTH, "characters in a row");
        chars = Arrays.copyOf(chars, Math.max(chars.length, 2 * length));
        bounds = Arrays.copyOf(bounds, Math.max(bounds.length, 2 * (cells + 1)));
    }

    private static boolean isSpace(char letter) {
        return letter <= ' ' ? letter == ' ' || letter == '\t' : letter == '\u00A0';
    }
}
