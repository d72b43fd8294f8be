package lerpscope.io;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import lerpscope.guard.UserError;

/** Tells a failed read or write in words that say what to do. */
public final class FileErrors {
    private FileErrors() {}

    public static UserError reading(Path file, IOException failure) {
        if (InputFile.isStandardStream(file)) {
            return new UserError("Cannot read standard input: " + reason(failure) + ".", failure);
        }
        boolean missing = failure instanceof NoSuchFileException || !Files.exists(file);
        String reason =
                missing ? "there is no such file" : Files.isDirectory(file) ? "it is a folder" : reason(failure);
        return new UserError("Cannot read " + file + ": " + reason + ".", failure);
    }

    public static UserError writing(Path file, IOException failure) {
        String reason = failure instanceof NoSuchFileException ? "its folder does not exist" : reason(failure);
        return new UserError("Cannot write " + file + ": " + reason + ". Nothing was changed.", failure);
    }

    private static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "access is denied; it may be read-only, or open in another program such as Excel";
        }
        if (failure instanceof CharacterCodingException) {
            return "it is not text";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null
                ? failure.getClass().getSimpleName()
                : reason.strip().replaceFirst("\\.$", "");
    }
}
