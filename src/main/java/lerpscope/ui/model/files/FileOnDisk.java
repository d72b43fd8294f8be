package lerpscope.ui.model.files;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lerpscope.io.Gzip;

/**
 * A set-up file as it was when it was read or written, to tell whether saving over it would lose anything.
 *
 * @param hasComments other than the heading that every saved file gets
 */
record FileOnDisk(Path path, FileTime modified, long size, boolean hasComments) {
    private static final Pattern QUOTED = Pattern.compile("\"(?:\\\\.|[^\"\\\\])*+\"|'[^']*+'");
    private static final String OWN_HEADING = "# A Lerpscope set-up.";

    /** Empty where the file cannot be read. */
    static Optional<FileOnDisk> of(Path file) {
        // Latin-1 reads any bytes, and quotes and # are the same in it.
        try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
            boolean hasComments = lines.filter(line -> line.contains("#") && !line.startsWith(OWN_HEADING))
                    .anyMatch(line -> QUOTED.matcher(line).replaceAll("").contains("#"));
            return Optional.of(new FileOnDisk(
                    file.toAbsolutePath(), Files.getLastModifiedTime(file), Files.size(file), hasComments));
        } catch (IOException | UncheckedIOException unreadable) {
            return Optional.empty();
        }
    }

    /** Also empty for a compressed set-up, whose comments cannot be seen. Save then asks for a name. */
    static Optional<FileOnDisk> toSaveOver(Path file) {
        return Gzip.isNamed(file) ? Optional.empty() : of(file);
    }

    /** What saving over the file would lose, in a sentence. */
    Optional<String> lossOnSaving() {
        String name = String.valueOf(path.getFileName());
        return of(path).flatMap(now -> {
            if (!now.equals(this)) {
                return Optional.of(name + " has been changed by another program. Saving over it loses those changes.");
            }
            return hasComments
                    ? Optional.of(name + " has comments in it. Saving writes the file afresh, without them.")
                    : Optional.empty();
        });
    }
}
