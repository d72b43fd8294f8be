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

class WholeFileTest {
    @TempDir
    Path folder;

    @Test
    void aFullDiskSaysSoAndKeepsTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("take.csv"), "precious");
        assertThatThrownBy(() -> WholeFile.write(file, WholeFile.Existing.REPLACE, stream -> {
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
            assertThatThrownBy(() -> WholeFile.write(
                            folder.resolve("take.csv"),
                            WholeFile.Existing.KEEP,
                            stream -> Thread.currentThread().interrupt()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void neitherOfTwoFilesAppearsIfOneFails() {
        Map<Path, WholeFile.Content> both = new LinkedHashMap<>();
        both.put(folder.resolve("a.csv"), WholeFile.text("a"));
        both.put(folder.resolve("missing/b.csv"), WholeFile.text("b"));
        assertThatThrownBy(() -> WholeFile.writeAll(both, WholeFile.Existing.KEEP))
                .hasMessageContaining("its folder does not exist");
        assertThat(folder).isEmptyDirectory();
    }
}
