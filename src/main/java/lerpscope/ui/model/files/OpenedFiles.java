package lerpscope.ui.model.files;

import java.nio.file.Path;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lerpscope.io.InputFile;
import lerpscope.io.InputProtection;

/** The files that what is on screen was read from. Nothing that the window writes may replace one. */
final class OpenedFiles {
    private static final String SETUP = ".toml";

    private final Set<Path> files = new HashSet<>();

    void add(Path file) {
        files.add(file.toAbsolutePath());
    }

    void clear() {
        files.clear();
    }

    /** A set-up is saved over the file that it came from, which is the one exception. */
    void checkWriting(Collection<Path> outputs) {
        for (Path output : outputs) {
            boolean savesSetup = InputFile.hasExtension(output, SETUP);
            List<Path> inputs = files.stream()
                    .filter(file -> !(savesSetup && InputFile.hasExtension(file, SETUP)))
                    .toList();
            InputProtection.check(output, inputs);
        }
    }
}
