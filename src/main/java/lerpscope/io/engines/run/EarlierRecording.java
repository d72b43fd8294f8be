package lerpscope.io.engines.run;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.function.Consumer;
import lerpscope.guard.UserError;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** A copy of what a file held before a game began to write it again. */
final class EarlierRecording {
    private final Path file;
    private final Consumer<String> log;
    private @Nullable Path copy;

    EarlierRecording(Path file, Consumer<String> log) throws IOException {
        this.log = log;
        this.file = file;
        if (file.toFile().length() > 0) {
            // Beside the file, it goes back by a rename, which needs no room on the disk.
            Path real = file.toRealPath();
            copy = Files.createTempFile(real.resolveSibling("."), real.getFileName() + ".", ".earlier");
            try {
                Files.copy(real, copy, StandardCopyOption.REPLACE_EXISTING, StandardCopyOption.COPY_ATTRIBUTES);
            } catch (IOException failure) {
                drop();
                throw failure;
            }
        }
    }

    synchronized void drop() throws IOException {
        if (copy != null) {
            Files.deleteIfExists(copy);
            copy = null;
        }
    }

    /** Returns where the new recording is now. */
    synchronized Path putBack() {
        Path earlier = copy;
        if (earlier == null) {
            return file;
        }
        copy = null;
        Path broken = file;
        try {
            Path real = file.toRealPath();
            if (Files.mismatch(real, earlier) >= 0) {
                broken = Files.createTempFile(
                        real.resolveSibling("."), FilenameUtils.getBaseName(real.toString()) + "-broken-", ".csv");
                Files.move(real, broken, StandardCopyOption.REPLACE_EXISTING);
                log.accept(file + " keeps the earlier recording, and this run's is " + broken.normalize() + ".");
            } else {
                broken = real.resolveSibling(earlier.getFileName() + ".none");
            }
            Files.move(earlier, real, StandardCopyOption.REPLACE_EXISTING);
        } catch (IOException failure) {
            throw new UserError("Cannot put the earlier recording back. It is " + earlier + ".", failure);
        }
        return broken.normalize();
    }
}
