package lerpscope.ui.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import lerpscope.io.csv.ImportPreview;
import lerpscope.io.csv.columns.ImportOptions;

/** The questions that the window asks. Each blocks until it is answered, and is empty where it was cancelled. */
public interface Prompts {
    enum UnsavedPlay {
        SAVE,
        DISCARD,
        CANCEL
    }

    /** How to read a recording. */
    record Reading(ImportOptions options, OptionalDouble tickRate) {}

    Optional<Path> fileToOpen(String title);

    /** The system's dialog asks before it returns a file that exists. */
    Optional<Path> fileToWrite(String title, String suggestedName);

    Optional<Path> folder(String title);

    boolean mayReplace(List<Path> files);

    UnsavedPlay unsavedPlay();

    Optional<Reading> columns(String fileName, ImportPreview preview, Reading suggested);
}
