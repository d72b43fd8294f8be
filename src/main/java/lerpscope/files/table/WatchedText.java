package lerpscope.files.table;

import java.io.IOException;
import java.io.Reader;
import lerpscope.guard.Progress;

/** Passes text on, showing progress and keeping its end, which tells whether the last row is whole. */
final class WatchedText extends Reader {
    private static final int TAIL_LENGTH = 1 << 14;
    private static final int CHARS_BETWEEN_REPORTS = 1 << 20;

    private final Reader text;
    private final long fileBytes;
    private final Progress progress;
    private final char[] tail = new char[TAIL_LENGTH];
    private int tailLength;
    private long count;
    private long reported;
    private boolean ended;

    WatchedText(Reader text, long fileBytes, Progress progress) {
        this.text = text;
        this.fileBytes = fileBytes;
        this.progress = progress;
    }

    /** True once the text has ended without a line break. */
    boolean endedInsideLine() {
        return ended && tailLength > 0 && tail[tailLength - 1] != '\n' && tail[tailLength - 1] != '\r';
    }

    String tail() {
        return new String(tail, 0, tailLength);
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int read = text.read(buffer, offset, length);
        if (read < 0) {
            ended = true;
            return read;
        }
        int added = Math.min(read, TAIL_LENGTH);
        int kept = Math.min(tailLength, TAIL_LENGTH - added);
        System.arraycopy(tail, tailLength - kept, tail, 0, kept);
        System.arraycopy(buffer, offset + read - added, tail, kept, added);
        tailLength = kept + added;
        count += read;
        if (count - reported >= CHARS_BETWEEN_REPORTS) {
            reported = count;
            progress.reached(Math.min(1, (double) count / fileBytes));
        }
        return read;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
