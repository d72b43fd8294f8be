package lerpscope.io.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A view of one row's cells. It moves on to the next row, so it must not be kept. */
public final class Row {
    private static final Pattern OPEN_VECTOR = Pattern.compile("\\([-+\\d.,;eE ]{1,200}");

    char[] chars = new char[0];

    private int[] bounds = new int[0];
    private int first;
    private int size;
    private long line;

    Row() {}

    /** Counted from 1. */
    public long line() {
        return line;
    }

    /** Also true of a cell that the row does not have. */
    public boolean isEmpty(int cell) {
        return cell < 0 || cell >= size || start(cell) == start(cell + 1);
    }

    public String text(int cell) {
        return isEmpty(cell) ? "" : new String(chars, start(cell), start(cell + 1) - start(cell));
    }

    public boolean holds(int cell, char[] text) {
        return isEmpty(cell)
                ? text.length == 0
                : Arrays.equals(chars, start(cell), start(cell + 1), text, 0, text.length);
    }

    Row moveTo(RowBatch batch, int row) {
        chars = batch.chars;
        bounds = batch.bounds;
        first = batch.firstCells[row];
        size = batch.firstCells[row + 1] - first;
        line = batch.lines[row];
        return this;
    }

    int size() {
        return size;
    }

    /** Also where the cell before it ends. */
    int start(int cell) {
        return bounds[first + cell];
    }

    List<String> texts() {
        return IntStream.range(0, size).mapToObj(this::text).toList();
    }

    /** With one cell for each vector that was printed without quotes, such as (1.0, 2.0). */
    Row withVectorsJoined() {
        List<String> cells = new ArrayList<>();
        for (String text : texts()) {
            int last = cells.size() - 1;
            if (last >= 0 && OPEN_VECTOR.matcher(cells.get(last)).matches()) {
                cells.set(last, cells.get(last) + ";" + text);
            } else {
                cells.add(text);
            }
        }
        return RowBatch.rowOf(cells, line);
    }

    boolean isEmptyFrom(int cell) {
        return start(cell) == start(size);
    }

    boolean startsLikeComment() {
        return !isEmpty(0) && (chars[start(0)] == '#' || (chars[start(0)] == '/' && text(0).startsWith("//")));
    }
}
