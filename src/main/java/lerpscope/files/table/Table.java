package lerpscope.files.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import lerpscope.files.FileTrouble;
import lerpscope.guard.Limits;
import lerpscope.guard.Progress;
import lerpscope.guard.Refusal;
import lerpscope.settings.Decimals;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;

/** A header and its rows, read once from top to bottom. Every refusal names the file, and the line if it has one. */
public final class Table {
    private static final int HEAD_LENGTH = 1 << 16;
    private static final int QUOTED_LENGTH = 40;

    private final Layout layout;
    private final WatchedText text;
    private final Iterator<Row> rows;
    private final char[][] headerTexts;
    private final List<String> notices = new ArrayList<>();
    private long line;

    private Table(Layout layout, WatchedText text) {
        this.layout = layout;
        this.text = text;
        rows = layout.parser(text).iterator();
        headerTexts = layout.headers().stream().map(String::toCharArray).toArray(char[][]::new);
    }

    /** Hands the table to a reader. Familiar column names help to tell the header from titles and comments. */
    public static <T> T read(Path file, Predicate<String> familiar, Progress progress, Function<Table, T> reader) {
        try (BufferedReader text = ReaderFactory.createBufferedReader(file.toFile(), StandardCharsets.UTF_8)) {
            Layout layout = Layout.find(peek(text), familiar);
            for (int skipped = 1; skipped < layout.headerLine(); skipped++) {
                text.readLine();
            }
            return reader.apply(new Table(layout, new WatchedText(text, Files.size(file), progress)));
        } catch (CharacterCodingException | UnsupportedCharsetException undecodable) {
            throw Layout.notText().at(file.toString());
        } catch (IOException failure) {
            Progress.stopIfCancelled();
            throw FileTrouble.reading(file, failure);
        } catch (Refusal refusal) {
            throw refusal.at(file.toString());
        }
    }

    /** Text from a file as a message may show it: short, and on one line. */
    public static String quoted(String text) {
        String start = text.length() > QUOTED_LENGTH ? text.substring(0, QUOTED_LENGTH) + "…" : text;
        return '"' + start.replaceAll("\\p{Cc}", " ") + '"';
    }

    public List<String> headers() {
        return layout.headers();
    }

    public Numbers numbers() {
        return new Numbers(headers());
    }

    public List<String> notices() {
        return List.copyOf(notices);
    }

    /** The line of the row that was read last, counted from 1. */
    public long line() {
        return line;
    }

    /** The next row that holds anything, or null at the end. */
    public @Nullable Row next() {
        try {
            while (rows.hasNext()) {
                Row row = rows.next();
                line = row.line() + layout.headerLine() - 1;
                boolean comment = row.startsLikeComment() && (row.size() != headerTexts.length || row.isEmptyFrom(1));
                if (!row.isEmptyFrom(0) && !comment && !isHeader(row)) {
                    return row;
                }
            }
            return null;
        } catch (CsvParseException | UncheckedIOException failure) {
            throw trouble(failure);
        }
    }

    /**
     * Hands over every row but a last one that a crash has cut off.
     *
     * @param cellsNeeded how many cells a row must have at the least
     * @param readsLastCell whether the last column matters to the reader
     */
    public void forEachRow(int cellsNeeded, boolean readsLastCell, Consumer<Row> reader) {
        for (Row row = next(); row != null; row = next()) {
            try {
                if (text.endedInsideLine() && isCut(row, cellsNeeded, readsLastCell)) {
                    dropLastRow();
                    return;
                }
                checkWidth(row, cellsNeeded);
                reader.accept(row);
            } catch (Refusal refusal) {
                long badLine = line;
                if (text.endedInsideLine() ? !endsBadly(row) : row.size() >= cellsNeeded || next() != null) {
                    throw refusal.at("line " + badLine);
                }
                line = badLine;
                dropLastRow();
            }
        }
    }

    private void dropLastRow() {
        notices.add("The last row, line " + line + ", looks cut off and was left out.");
    }

    /** Whether the row stops in the middle of a number or vector, or in the zeros that a crash leaves on a disk. */
    private static boolean endsBadly(Row row) {
        return row.text(row.size() - 1).matches("(?s)-?|.*\\d[eE][-+]?|[(\\[][^)\\]]*|.*\\x00");
    }

    private boolean isCut(Row row, int cellsNeeded, boolean readsLastCell) {
        int last = row.size() - 1;
        if (last < headerTexts.length - 1 ? row.size() <= cellsNeeded : readsLastCell) {
            List<String> above = layout.parser(new StringReader(text.tail().replaceFirst("^[^\\r\\n]*", ""))).stream()
                    .filter(other -> other.size() > last && !isHeader(other))
                    .map(other -> other.text(last))
                    .toList();
            return row.size() < cellsNeeded
                    || LastCell.looksCut(row.text(last), above.subList(0, Math.max(0, above.size() - 1)));
        }
        return false;
    }

    private void checkWidth(Row row, int cellsNeeded) {
        boolean tooLong = row.size() > headerTexts.length && !row.isEmptyFrom(headerTexts.length);
        if (tooLong || row.size() < cellsNeeded) {
            throw new Refusal("the row has " + row.size() + (row.size() == 1 ? " cell" : " cells") + " and the header "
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

    private RuntimeException trouble(RuntimeException failure) {
        Progress.stopIfCancelled();
        Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
        if (cause instanceof CharacterCodingException) {
            return Layout.notText();
        }
        if (cause instanceof CancellationException cancelled) {
            return cancelled;
        }
        String why = cause instanceof IOException
                ? "it cannot be read: " + cause.getMessage()
                : "a quote is out of place, or the row is over the limit of " + Decimals.count(Limits.LINE_LENGTH)
                        + " characters.";
        return new Refusal(why, failure).at("line " + (line + 1));
    }

    private static String peek(BufferedReader text) throws IOException {
        char[] head = new char[HEAD_LENGTH];
        text.mark(HEAD_LENGTH + 1);
        int length = 0;
        for (int read = 0; read >= 0 && length < HEAD_LENGTH; read = text.read(head, length, HEAD_LENGTH - length)) {
            length += read;
        }
        text.reset();
        return new String(head, 0, length);
    }
}
