package lerpscope.io.table;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.InputFile;
import lerpscope.settings.Names;
import org.jspecify.annotations.Nullable;

/** A header and its rows, read once from top to bottom. Every error names the file, and the line if it has one. */
public final class Table {
    @FunctionalInterface
    public interface RowReader {
        void read(Row row);
    }

    private static final int QUOTED_LENGTH = 40;

    private final TableLayout layout;
    private final TailKeepingReader text;
    private final ReadAhead rows;
    private final char[][] headerTexts;
    private final List<String> notices = new ArrayList<>();

    private Table(TableLayout layout, TailKeepingReader text, ReadAhead rows) {
        this.layout = layout;
        this.text = text;
        this.rows = rows;
        headerTexts = layout.headers().stream().map(String::toCharArray).toArray(char[][]::new);
    }

    /** Hands the table to a reader. Familiar column names help to tell the header from titles and comments. */
    public static <T> T read(Path file, Predicate<String> familiar, Progress progress, Function<Table, T> reader) {
        return InputFile.read(file, input -> read(input, familiar, progress, reader));
    }

    /** The same, from a file that is open and unread. */
    public static <T> T read(InputFile input, Predicate<String> familiar, Progress progress, Function<Table, T> reader)
            throws IOException {
        return read(input, 0, familiar, progress, reader);
    }

    /** The same, where some lines below the header were left out and still count in messages. */
    public static <T> T read(
            InputFile input,
            long linesLeftOut,
            Predicate<String> familiar,
            Progress progress,
            Function<Table, T> reader)
            throws IOException {
        try {
            TableLayout layout = TableLayout.skipTo(input.text(), familiar);
            TailKeepingReader text = new TailKeepingReader(input.text(), input::fraction);
            try (ReadAhead rows = new ReadAhead(layout, linesLeftOut, text, progress)) {
                return reader.apply(new Table(layout, text, rows));
            }
        } catch (CharacterCodingException undecodable) {
            throw TableLayout.notText();
        }
    }

    /** Text from a file as a message may show it: short, and on one line. */
    public static String quoted(String text) {
        String start = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "…" : text;
        return '"' + start.replaceAll("\\p{Cc}", " ") + '"';
    }

    /** The first few of some names, quoted, and how many more there are. */
    public static String someQuoted(List<String> names, int shown) {
        return Names.some(names.stream().map(Table::quoted).toList(), shown);
    }

    public List<String> headers() {
        return layout.headers();
    }

    /** Counted from 1. */
    public int headerLine() {
        return layout.headerLine();
    }

    public NumberReader numbers() {
        return new NumberReader(headers());
    }

    /** About how much of the file has been read, from 0 to 1. It stays at 0 for a pipe. */
    public double fractionRead() {
        return rows.fraction();
    }

    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** The next row that holds anything, or null at the end. */
    public @Nullable Row next() {
        for (Row row = rows.next(); row != null; row = rows.next()) {
            if (rows.isAtEnd()
                    && row.text(row.size() - 1).contains("\n")
                    && !text.tail().strip().endsWith("\"")) {
                throw new UserError("a quote opens here and never closes.").atLine(row.line());
            }
            boolean comment = row.startsLikeComment() && (row.size() != headerTexts.length || row.isEmptyFrom(1));
            if (!row.isEmptyFrom(0) && !comment && !isHeader(row)) {
                return row.size() > headerTexts.length || isUnfinished() ? row.withVectorsJoined() : row;
            }
        }
        return null;
    }

    /**
     * Hands over every row but a last one that a crash has cut off.
     *
     * @param cellsNeeded how many cells a row must have at the least
     * @param readsLastCell whether the last column matters to the reader
     */
    public void forEachRow(int cellsNeeded, boolean readsLastCell, RowReader reader) {
        for (Row row = next(); row != null; row = next()) {
            long line = row.line();
            boolean endMatters = row.size() < headerTexts.length ? row.size() == cellsNeeded : readsLastCell;
            try {
                if (endMatters && isUnfinished() && TruncatedRowCheck.looksCut(row, text.tail(), layout.separator())) {
                    dropLastRow(line);
                } else {
                    checkWidth(row, cellsNeeded);
                    reader.read(row);
                }
            } catch (UserError error) {
                boolean cut =
                        row.size() < cellsNeeded ? next() == null : isUnfinished() && TruncatedRowCheck.breaksOff(row);
                if (!cut) {
                    throw error.atLine(line);
                }
                dropLastRow(line);
            }
        }
    }

    /** Whether the row just read is the last, and has no line break. */
    private boolean isUnfinished() {
        return rows.isAtEnd() && !text.tail().endsWith("\n") && !text.tail().endsWith("\r");
    }

    private void dropLastRow(long line) {
        notices.add("The last row, line " + line + ", looks cut off and was left out.");
    }

    private void checkWidth(Row row, int cellsNeeded) {
        boolean tooLong = row.size() > headerTexts.length && !row.isEmptyFrom(headerTexts.length);
        if (tooLong || row.size() < cellsNeeded) {
            throw new UserError("the row has " + row.size() + (row.size() == 1 ? " cell" : " cells")
                    + " and the header "
                    + headerTexts.length + "."
                    + (tooLong ? " Write decimals with a dot, and put names that hold the separator in quotes." : ""));
        }
    }

    private boolean isHeader(Row row) {
        for (int cell = 0; cell < headerTexts.length; cell++) {
            if (!row.holds(cell, headerTexts[cell])) {
                return false;
            }
        }
        return true;
    }
}
