package lerpscope.cli.output;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.util.Optional;
import lerpscope.io.AtomicFileWriter;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Standard output, for text and for the bytes of a file. Unlike System.out, it keeps the reason why a write failed. Text
 * is held until a flush, so a reader that stops early, such as "head", gets a result in one write and fails nothing.
 */
public final class StandardOutput extends PrintWriter {
    private static final int BUFFER_BYTES = 1 << 16;

    private final FailureKeepingStream bytes;

    public StandardOutput(OutputStream stream, Charset charset) {
        this(new FailureKeepingStream(new BufferedOutputStream(stream, BUFFER_BYTES)), charset);
    }

    private StandardOutput(FailureKeepingStream bytes, Charset charset) {
        super(new TerminalWriter(bytes, charset));
        this.bytes = bytes;
    }

    void send(AtomicFileWriter.Content content) throws IOException {
        content.writeTo(bytes);
        bytes.flush();
    }

    /** Writes what is held, and tells the first write that failed. */
    public Optional<IOException> finish() {
        flush();
        return Optional.ofNullable(bytes.failure);
    }

    private static final class FailureKeepingStream extends ProxyOutputStream {
        private @Nullable IOException failure;

        FailureKeepingStream(OutputStream stream) {
            super(stream);
        }

        @Override
        protected void handleIOException(IOException failed) throws IOException {
            if (failure == null) {
                failure = failed;
            }
            throw failed;
        }

        /** A zip closes its stream when it is complete, but standard output lasts as long as the process. */
        @Override
        public void close() throws IOException {
            flush();
        }
    }
}
