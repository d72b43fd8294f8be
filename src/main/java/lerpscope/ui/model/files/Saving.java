package lerpscope.ui.model.files;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.SideCaptions;
import lerpscope.document.SimulatedSource;
import lerpscope.document.Source;
import lerpscope.guard.Progress;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.io.setup.SetupWriter;
import lerpscope.setup.InitialView;
import lerpscope.setup.Setup;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.preferences.RecentFiles;
import org.jspecify.annotations.Nullable;

/** Knows what was last saved and where, saves, and asks before anything unsaved is lost. */
public final class Saving {
    private final Workbench bench;
    private final Prompts prompts;
    private final Exports exports;
    private final RecentFiles recentFiles;
    private final StringProperty title = new SimpleStringProperty("");
    private String name = "";
    private Source saved;
    private boolean builtIn;
    private @Nullable FileOnDisk file;

    Saving(Workbench bench, Prompts prompts, Exports exports, RecentFiles recentFiles) {
        this.bench = bench;
        this.prompts = prompts;
        this.exports = exports;
        this.recentFiles = recentFiles;
        saved = bench.source().getValue();
        startFrom(saved, Optional.empty());
        bench.document.edits.revision().addListener((property, was, is) -> updateTitle());
    }

    /** Takes a source as the one that is saved, with the set-up file that holds it if there is one. */
    void startFrom(Source source, Optional<FileOnDisk> from) {
        saved = source;
        file = from.orElse(null);
        String origin = source instanceof SimulatedSource simulated
                ? simulated.setup().origin().name()
                : source.name();
        builtIn = source instanceof SimulatedSource && BuiltInScenarios.NAMES.contains(origin);
        name = builtIn ? SideCaptions.label(origin) : origin;
        updateTitle();
    }

    /** The name of the scenario or file. */
    public String name() {
        Source current = bench.document.edits.current();
        return current.isSimulated() ? name : current.name();
    }

    /** The name, marked while there are unsaved changes. */
    public ObservableValue<String> title() {
        return title;
    }

    private void updateTitle() {
        title.set(name() + (isEdited() ? " • edited" : ""));
    }

    /**
     * Whether leaving would lose work. Trying the bugs and frame rates on a built-in scenario is not work, so a
     * newcomer is not asked to save it. A game's recording has no set-up to save.
     */
    public boolean isEdited() {
        return bench.document.edits.current() instanceof SimulatedSource now
                && saved instanceof SimulatedSource then
                && !now.setup().hasContentOf(then.setup())
                && (!builtIn || bench.document.edits.holdsWork());
    }

    /** Runs an action that would lose the unsaved changes, once they are saved or the user has let them go. */
    public void unlessWorkIsLost(Runnable action) {
        bench.document.stopPlaying();
        switch (isEdited() ? prompts.unsavedChanges(name) : Prompts.UnsavedChanges.DISCARD) {
            // The window stays usable while the file is written, so there may be newer changes by then.
            case SAVE -> save(() -> unlessWorkIsLost(action));
            case DISCARD -> action.run();
            case CANCEL -> {}
        }
    }

    /** Saves to the set-up's own file, and asks for one if it has none. The action runs only once that has worked. */
    public void save(Runnable then) {
        if (!exports.requireReady()) {
            return;
        }
        FileOnDisk own = file;
        if (own == null) {
            saveAs(then);
            return;
        }
        bench.document.stopPlaying();
        switch (own.lossOnSaving().map(prompts::overwrite).orElse(Prompts.Overwrite.REPLACE)) {
            case REPLACE ->
                bench.setup()
                        .ifPresent(setup ->
                                exports.rewrite(own.path(), content(setup), () -> written(setup, own.path(), then)));
            case SAVE_AS -> saveAs(then);
            case CANCEL -> {}
        }
    }

    public void saveAs(Runnable then) {
        bench.document.stopPlaying();
        bench.setup().ifPresent(setup -> {
            String origin = setup.origin().name();
            exports.write(
                    "Save the set-up",
                    origin.toLowerCase(Locale.ROOT).endsWith(".toml") ? origin : origin + ".toml",
                    content(setup),
                    path -> written(setup, path, then));
        });
    }

    private Function<Progress, AtomicFileWriter.Content> content(Setup setup) {
        InitialView view = bench.viewToSave();
        return progress -> AtomicFileWriter.text(SetupWriter.toml(setup, view));
    }

    private void written(Setup setup, Path path, Runnable then) {
        String fileName = String.valueOf(path.getFileName());
        bench.document.edits.rewrite(version -> version instanceof SimulatedSource simulated
                ? new SimulatedSource(simulated.setup().asVersionOf(setup, fileName))
                : version);
        startFrom(new SimulatedSource(setup.asVersionOf(setup, fileName)), FileOnDisk.of(path));
        recentFiles.add(path);
        exports.openedFiles.add(path.toAbsolutePath());
        then.run();
    }
}
