package lerpscope.ui.model.files;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import lerpscope.io.csv.ImportPreview;
import lerpscope.io.csv.columns.ImportOptions;

/** The questions that the window asks. Each blocks until it is answered, and is empty where it was cancelled. */
public interface Prompts {
    enum Overwrite {
        REPLACE,
        SAVE_AS,
        CANCEL
    }

    enum UnsavedChanges {
        SAVE,
        DISCARD,
        CANCEL
    }

    /** What to do with a recording that is opened while another is. */
    enum SecondRecording {
        AGAINST_A,
        AGAINST_B,
        ALONE,
        CANCEL
    }

    /** How to read a recording. */
    record Reading(ImportOptions options, OptionalDouble tickRate) {}

    Optional<Path> fileToOpen(String title);

    /** The system's dialog asks before it returns a file that exists. */
    Optional<Path> fileToWrite(String title, String suggestedName);

    Optional<Path> folder(String title);

    Optional<GameChoice> game(GameChoice last);

    boolean mayReplace(List<Path> files);

    UnsavedChanges unsavedChanges(String documentName);

    /** Asks before a save that would lose something in the file, which the sentence names. */
    Overwrite overwrite(String loss);

    /** The names are those of the new file, of A, and of B where that is a recording too. */
    SecondRecording secondRecording(String opened, String a, Optional<String> b);

    Optional<Reading> columns(String fileName, ImportPreview preview, Reading suggested);
}
