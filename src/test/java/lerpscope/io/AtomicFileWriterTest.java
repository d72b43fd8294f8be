package lerpscope.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import lerpscope.guard.UserError;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileWriterTest {
    @TempDir
    Path folder;

    @Test
    void aFullDiskSaysSoAndKeepsTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("take.csv"), "precious");
        assertThatThrownBy(() -> AtomicFileWriter.write(file, AtomicFileWriter.Existing.REPLACE, stream -> {
                    stream.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("take.csv", "No space left on device", "Nothing was changed");
        assertThat(file).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactly("take.csv");
    }

    @Test
    void aCancelledWriteLeavesNothing() {
        try {
            assertThatThrownBy(() -> AtomicFileWriter.write(
                            folder.resolve("take.csv"),
                            AtomicFileWriter.Existing.KEEP,
                            stream -> Thread.currentThread().interrupt()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void neitherOfTwoFilesAppearsIfOneFails() {
        Map<Path, AtomicFileWriter.Content> both = new LinkedHashMap<>();
        both.put(folder.resolve("a.csv"), AtomicFileWriter.text("a"));
        both.put(folder.resolve("missing/b.csv"), AtomicFileWriter.text("b"));
        assertThatThrownBy(() -> AtomicFileWriter.writeAll(both, AtomicFileWriter.Existing.KEEP))
                .hasMessageContaining("its folder does not exist");
        assertThat(folder).isEmptyDirectory();
    }
}
