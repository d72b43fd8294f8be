package lerpscope.io.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import lerpscope.guard.Limits;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.settings.Decimals;
import org.jspecify.annotations.Nullable;

/** Splits the next batch on a second thread while this one is read: each is about half of the work. */
final class ReadAhead implements AutoCloseable {
    /** A failure comes after the batch's rows, so that the first mistake in a file is the one that is told. */
    private record Filled(
            RowBatch batch,
            boolean more,
            double fraction,
            @Nullable UserError failure) {}

    private final ExecutorService helper = Executors.newSingleThreadExecutor();
    private final RowSplitter splitter;
    private final TailKeepingReader text;
    private final Progress progress;
    private final Row row = new Row();
    private Filled current = new Filled(new RowBatch(), true, 0, null);
    private Future<Filled> coming;
    private int next;

    ReadAhead(TableLayout layout, long linesLeftOut, TailKeepingReader text, Progress progress) {
        this.text = text;
        this.progress = progress;
        splitter = new RowSplitter(
                layout.separator(), layout.spacedQuotes(), text, layout.headerLine() - 1 + linesLeftOut);
        coming = helper.submit(() -> fill(new RowBatch()));
    }

    /** Null at the end. */
    @Nullable
    Row next() {
        while (next == current.batch().rows) {
            if (current.failure() != null) {
                throw current.failure();
            }
            if (!current.more()) {
                return null;
            }
            RowBatch spent = current.batch();
            current = await();
            next = 0;
            if (current.more()) {
                coming = helper.submit(() -> fill(spent));
            }
            progress.reached(current.fraction());
        }
        return row.moveTo(current.batch(), next++);
    }

    double fraction() {
        return current.fraction();
    }

    /** Whether the row that was handed out last is the file's last. */
    boolean isAtEnd() {
        return !current.more() && current.failure() == null && next == current.batch().rows;
    }

    @Override
    public void close() {
        helper.shutdownNow();
    }

    private Filled fill(RowBatch batch) {
        try {
            return new Filled(batch, splitter.fill(batch, text::hasEnded), text.fraction(), null);
        } catch (CsvParseException | UncheckedIOException failure) {
            return new Filled(batch, false, text.fraction(), error(failure).atLine(splitter.line()));
        }
    }

    private Filled await() {
        try {
            return coming.get();
        } catch (InterruptedException cancelled) {
            Thread.currentThread().interrupt();
            throw new CancellationException("Cancelled");
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof OutOfMemoryError) {
                throw UserError.outOfMemory();
            }
            throw new IllegalStateException(failure.getCause());
        }
    }

    private static UserError error(RuntimeException failure) {
        if (failure.getCause() instanceof CharacterCodingException) {
            return TableLayout.notText();
        }
        return new UserError(
                failure.getCause() instanceof IOException unread
                        ? "it cannot be read: " + unread.getMessage()
                        : "a quote is out of place, or the row is over the limit of "
                                + Decimals.count(Limits.LINE_LENGTH) + " characters.",
                failure);
    }
}
