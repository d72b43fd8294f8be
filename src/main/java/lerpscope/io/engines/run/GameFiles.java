package lerpscope.io.engines.run;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import lerpscope.guard.UserError;
import lerpscope.io.InputProtection;
import lerpscope.io.csv.RecordingReader;

/** Keeps a run from writing over the game that it runs. */
public final class GameFiles {
    private GameFiles() {}

    /** An earlier recording or play that was kept among the game's files is not one of them. */
    public static void checkWriting(Path gameFolder, Path file) {
        if (!Files.isRegularFile(file) || isARecording(file) || SavedPlay.isOne(file)) {
            return;
        }
        try (Stream<Path> files = Files.walk(gameFolder)) {
            InputProtection.check(file, files.toList());
        } catch (IOException | UncheckedIOException unlisted) {
            throw new UserError(
                    "Cannot tell whether " + file + " is a file of the game. Choose another name.", unlisted);
        }
    }

    private static boolean isARecording(Path file) {
        try {
            return file.toFile().length() == 0
                    || RecordingReader.preview(file).headers().containsAll(List.of("frame", "actor", "render_x"));
        } catch (UserError notATable) {
            return false;
        }
    }
}
