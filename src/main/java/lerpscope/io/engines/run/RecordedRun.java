package lerpscope.io.engines.run;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.function.Consumer;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.FileErrors;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ImportOptions;
import org.apache.commons.csv.CSVFormat;

/**
 * One run of a game, and the file that holds it.
 *
 * @param file the one that was asked for, unless the run broke and that held an earlier recording
 */
public record RecordedRun(Path file, RunEnd end) {
    private static final int TAIL_BYTES = 1 << 16;

    /**
     * The game writes the file itself, so that the window can follow it. What was in it comes back unless the run ends well,
     * after Ctrl+C too.
     */
    public static RecordedRun of(Game game, RunOptions options, Path file, Consumer<String> log) {
        try {
            EarlierRecording earlier = new EarlierRecording(file, log);
            CleanUp cleanUp = new CleanUp(() -> {
                game.close();
                earlier.putBack();
            });
            try {
                RunEnd end = game.play(options, file);
                end.error().ifPresent(error -> markAsBroken(file, error));
                if (end.error().isEmpty() && hasRows(file)) {
                    earlier.drop();
                }
                return new RecordedRun(earlier.putBack(), end);
            } catch (RuntimeException failure) {
                earlier.putBack();
                throw failure;
            } finally {
                cleanUp.cancel();
            }
        } catch (IOException failure) {
            throw FileErrors.writing(file, failure);
        }
    }

    /** Refuses a run that ended before it had recorded anything, with why it did. */
    public ImportedRecording read(Progress progress) {
        try {
            return RecordingReader.read(file, ImportOptions.NONE, progress);
        } catch (UserError unreadable) {
            throw end.error()
                    .map(error -> new UserError(error + " It left too little to check."))
                    .orElse(unreadable);
        }
    }

    private static boolean hasRows(Path file) {
        try {
            return !RecordingReader.preview(file).rows().isEmpty();
        } catch (UserError noTable) {
            return false;
        }
    }

    /** The mark takes the place of a last line that a crash has left half written. */
    private static void markAsBroken(Path file, String error) {
        if (!hasRows(file)) {
            return;
        }
        Object[] cells = RecordingReader.preview(file).headers().stream()
                .map(header -> header.equals(Column.RUN_ERROR.header()) ? error : null)
                .toArray();
        byte[] row = (CSVFormat.DEFAULT.format(cells) + "\n").getBytes(StandardCharsets.UTF_8);
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
            long length = open.length();
            try {
                writeAfterLastLine(open, length, row);
            } catch (IOException diskIsFull) {
                writeAfterLastLine(open, length - row.length, row);
            }
        } catch (IOException failure) {
            throw new UserError(error + " " + FileErrors.writing(file, failure).reason(), failure);
        }
    }

    private static void writeAfterLastLine(RandomAccessFile file, long before, byte[] row) throws IOException {
        long start = Math.max(0, before - TAIL_BYTES);
        byte[] tail = new byte[(int) (before - start)];
        file.seek(start);
        file.readFully(tail);
        file.seek(start + new String(tail, StandardCharsets.ISO_8859_1).lastIndexOf('\n') + 1);
        file.write(row);
        file.setLength(file.getFilePointer());
    }
}
