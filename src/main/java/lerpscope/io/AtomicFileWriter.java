package lerpscope.io;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;

/**
 * Writes files whole or not at all: each is written beside its place and then renamed into it. A file that is replaced
 * keeps its permissions, and one whose name ends in .gz is compressed.
 */
public final class AtomicFileWriter {
    /** Whether a file that is already there may be replaced. */
    public enum Existing {
        KEEP,
        REPLACE
    }

    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream stream) throws IOException;
    }

    private AtomicFileWriter() {}

    public static void write(Path file, Existing existing, Content content) {
        writeAll(Map.of(file, content), existing);
    }

    public static Content text(String text) {
        return stream -> stream.write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** No file is put in place until all are written. */
    public static void writeAll(Map<Path, Content> files, Existing existing) {
        files.keySet().forEach(file -> checkPlace(file, existing));
        Map<Path, Path> drafts = new LinkedHashMap<>();
        try {
            files.forEach((file, content) -> {
                Path draft = destination(file)
                        .resolveSibling(".lerpscope-" + Long.toHexString(new Random().nextLong()) + ".tmp");
                drafts.put(file, draft);
                draft.toFile().deleteOnExit();
                writeDraft(file, draft, content);
            });
            Progress.stopIfCancelled();
            drafts.forEach((file, draft) -> moveIntoPlace(draft, file, existing));
        } finally {
            drafts.values().forEach(draft -> draft.toFile().delete());
        }
    }

    /** Lets a caller refuse before it does long work. */
    public static void checkPlace(Path file, Existing existing) {
        if (Files.isDirectory(file)) {
            throw new UserError("Cannot write " + file + ": it is a folder.");
        }
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new UserError("Cannot write " + file
                    + ": it is a device or pipe, not a file. For standard output, give --out -.");
        }
        if (existing == Existing.KEEP && Files.exists(file)) {
            throw new UserError(file + " already exists. Choose another name, or add --force to replace it.");
        }
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw FileErrors.writing(file, new AccessDeniedException(file.toString()));
        }
        Path folder = destination(file).resolveSibling(".");
        if (Files.notExists(folder)) {
            throw FileErrors.writing(file, new NoSuchFileException(folder.toString()));
        }
    }

    /** A link stays a link: the file that it points to is replaced. */
    private static Path destination(Path file) {
        try {
            return Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        } catch (IOException failure) {
            throw FileErrors.writing(file, failure);
        }
    }

    private static void writeDraft(Path file, Path draft, Content content) {
        try (OutputStream stream =
                new BufferedOutputStream(Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW), 1 << 16)) {
            // While the draft is still empty, so that what is private is never open to others.
            if (Files.exists(file)) {
                FilePermissions.copy(file, draft);
            }
            (Gzip.isNamed(file) ? Gzip.packed(content) : content).writeTo(stream);
        } catch (IOException failure) {
            Progress.stopIfCancelled();
            throw FileErrors.writing(file, failure);
        }
    }

    private static void moveIntoPlace(Path draft, Path file, Existing existing) {
        try {
            if (existing == Existing.REPLACE) {
                Files.move(draft, destination(file), StandardCopyOption.ATOMIC_MOVE);
            } else {
                Files.move(draft, file);
            }
        } catch (FileAlreadyExistsException raced) {
            throw new UserError(file + " already exists.", raced);
        } catch (IOException failure) {
            throw FileErrors.writing(file, failure);
        }
    }

    /** With any folders above it that are missing. */
    public static void makeFolder(Path folder) {
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new UserError("Cannot write into " + folder + ": it is a file, not a folder.");
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw FileErrors.writing(folder, failure);
        }
    }
}
