package lerpscope.io.setup;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.io.InputFile;
import lerpscope.recording.Attack;
import lerpscope.settings.Settings;
import lerpscope.setup.InitialView;
import org.jspecify.annotations.Nullable;

/**
 * The set-up file of a game's recording, which has no scenario.
 *
 * @param recording its path from the set-up's folder; empty in a report, which holds the recording itself
 * @param settings of the replay
 * @param tickRate as the user gave it, in place of the fitted one
 * @param hits absent where they are those that the recording logs
 */
public record ReplaySetup(
        String recording,
        Settings settings,
        OptionalDouble tickRate,
        @Nullable List<Attack> hits,
        InitialView view) {
    static final String TABLE = "replay";
    static final String TICK_RATE = "game-tick-rate";

    /** Empty where the file is a scenario's set-up. */
    public static Optional<ReplaySetup> parse(String toml) {
        return Optional.of(TomlTable.parse(toml))
                .filter(file -> file.has(TABLE))
                .map(SetupReader::readReplay);
    }

    /** Empty unless the file names a recording. */
    public static Optional<ReplaySetup> read(Path file) {
        return InputFile.read(file, input -> parse(input.wholeText(Limits.SETUP_FILE_BYTES, "bytes in a set-up file")))
                .filter(setup -> !setup.recording.isEmpty());
    }

    /** The recording's file, which must be there. */
    public Path recordingBeside(Path setupFile) {
        Path file = setupFile.toAbsolutePath().resolveSibling(recording).normalize();
        if (!Files.isRegularFile(file)) {
            throw new UserError(setupFile.getFileName() + " holds values for the recording " + recording
                    + ", which is not there. Put it back, or change \"recording\" in the set-up.");
        }
        return file;
    }

    /** As a set-up names a recording: from its own folder, so that the two can be moved together. */
    public static String pathFrom(Path setupFile, Path recording) {
        Path folder = setupFile.toAbsolutePath().resolveSibling(".").normalize();
        Path file = recording.toAbsolutePath().normalize();
        return (Objects.equals(folder.getRoot(), file.getRoot()) ? folder.relativize(file) : file)
                .toString()
                .replace(File.separatorChar, '/');
    }
}
