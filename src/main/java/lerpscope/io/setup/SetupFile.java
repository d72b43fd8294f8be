package lerpscope.io.setup;

import java.nio.file.Files;
import java.nio.file.Path;
import lerpscope.guard.Limits;
import lerpscope.guard.UserError;
import lerpscope.io.InputFile;
import lerpscope.setup.InitialView;
import lerpscope.setup.Setup;

/**
 * What a scenario or set-up file holds.
 *
 * @param setup as {@code run} plays it
 * @param inWindow as the window opens it, which a scenario may set apart to make its point
 */
public record SetupFile(Setup setup, Setup inWindow, InitialView view) {
    /**
     * Raise this when files gain keys, so that an older release says that they are newer. Migrate in the reader if an
     * older file would otherwise mean something else. Formats 2 and 3 only added keys.
     */
    public static final int FORMAT = 3;

    /** A built-in scenario's name, or a file. */
    public static SetupFile open(String scenario) {
        if (BuiltInScenarios.NAMES.contains(scenario)) {
            return BuiltInScenarios.load(scenario);
        }
        Path file = Path.of(scenario);
        if (!Files.exists(file) && !InputFile.isStandardStream(file) && !scenario.contains(".")) {
            throw new UserError("There is no scenario \"" + scenario + "\". Name a .toml file, or one of "
                    + String.join(", ", BuiltInScenarios.NAMES) + ".");
        }
        return read(file);
    }

    public static SetupFile read(Path file) {
        return InputFile.read(
                file,
                input -> parse(
                        input.wholeText(Limits.SETUP_FILE_BYTES, "bytes in a set-up file"),
                        String.valueOf(file.getFileName())));
    }

    public static SetupFile parse(String toml, String originName) {
        return SetupReader.read(TomlTable.parse(toml), originName);
    }
}
