package lerpscope;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Real files that are too large for the project, or not its own. Tests of them are skipped where they are absent. */
public final class SharedFiles {
    private SharedFiles() {}

    /** Looks beside the project, or where the system property {@code lerpscope.shared} says. */
    public static Path named(String name) {
        Path file = Path.of(System.getProperty("lerpscope.shared", "../shared"), name);
        assumeTrue(Files.exists(file), file + " is absent");
        return file;
    }
}
