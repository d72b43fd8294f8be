package lerpscope.io;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * Decodes bytes that can be read only once. ASCII is the same in every encoding without a byte order mark, so the
 * detector is asked only where other bytes first appear, which in a recording may be an actor's name an hour in.
 */
final class AnyEncodingReader extends Reader {
    private static final int BLOCK_BYTES = 1 << 18;
    private static final int SAMPLE_BYTES = 1 << 20;

    private final InputStream bytes;
    private final byte[] block = new byte[BLOCK_BYTES];
    private final CharBuffer ascii = CharBuffer.allocate(BLOCK_BYTES).limit(0);
    private @Nullable Reader rest;

    AnyEncodingReader(InputStream bytes) {
        this.bytes = bytes;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        if (rest == null && !ascii.hasRemaining()) {
            readBlock();
        }
        if (rest != null) {
            return rest.read(buffer, offset, length);
        }
        int count = Math.min(length, ascii.remaining());
        ascii.get(buffer, offset, count);
        return count;
    }

    private void readBlock() throws IOException {
        int length = bytes.readNBytes(block, 0, BLOCK_BYTES);
        boolean isAscii = !StandardCharsets.US_ASCII
                .newDecoder()
                .decode(ByteBuffer.wrap(block, 0, length), ascii.clear(), true)
                .isError();
        ascii.flip();
        if (length == 0) {
            rest = Reader.nullReader();
        } else if (!isAscii) {
            byte[] sample = Arrays.copyOf(block, SAMPLE_BYTES);
            rest = decoded(sample, length + bytes.readNBytes(sample, length, SAMPLE_BYTES - length));
        }
    }

    private Reader decoded(byte[] sample, int length) throws IOException {
        String detected = UniversalDetector.detectCharset(new ByteArrayInputStream(sample, 0, length));
        if (detected != null && !Charset.isSupported(detected)) {
            throw new CharacterCodingException();
        }
        Charset charset = detected == null ? StandardCharsets.UTF_8 : Charset.forName(detected);
        InputStream all = new SequenceInputStream(
                new ByteArrayInputStream(sample, 0, length), new BufferedInputStream(bytes, BLOCK_BYTES));
        // A crash may cut a character of UTF in two. In any other encoding, bytes that do not fit show a wrong guess.
        return charset.name().contains("UTF")
                ? new InputStreamReader(new UnicodeBOMInputStream(all), charset)
                : new InputStreamReader(all, charset.newDecoder());
    }

    @Override
    public void close() throws IOException {
        bytes.close();
    }
}
