package lerpscope.ui.model.files;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.GameRecording;
import lerpscope.document.SideCaptions;
import lerpscope.document.SimulatedSource;
import lerpscope.document.Source;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.io.setup.ReplaySetup;
import lerpscope.io.setup.SetupWriter;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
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
    private final RecordingFiles recordings;
    private final StringProperty title = new SimpleStringProperty("");
    private String name = "";
    private Source saved;
    private boolean builtIn;
    private @Nullable FileOnDisk file;

    Saving(Workbench bench, Prompts prompts, Exports exports, RecentFiles recentFiles, RecordingFiles recordings) {
        this.recordings = recordings;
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
        name = source.isSimulated() && BuiltInScenarios.isBundled(origin) ? SideCaptions.label(source.name()) : origin;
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
     * newcomer is not asked to save it. Of a game's recording, the hits and their values are.
     */
    public boolean isEdited() {
        if (bench.document.edits.current() instanceof GameRecording now && saved instanceof GameRecording then) {
            return canSave()
                    && bench.document.edits.holdsWork()
                    && (!Objects.equals(now.markedHits(), then.markedHits())
                            || now.replaySettings().differences(then.replaySettings()).stream()
                                    .anyMatch(Setting.OF_HITS::contains));
        }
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
        // The file of one recording's values is no place for another's.
        FileOnDisk own = saved.game(Side.A)
                        .map(GameRecording::run)
                        .equals(bench.source().getValue().game(Side.A).map(GameRecording::run))
                ? file
                : null;
        if (own == null) {
            saveAs(then);
            return;
        }
        bench.document.stopPlaying();
        switch (own.lossOnSaving().map(prompts::overwrite).orElse(Prompts.Overwrite.REPLACE)) {
            case REPLACE -> write(own.path(), false, then);
            case SAVE_AS -> saveAs(then);
            case CANCEL -> {}
        }
    }

    /** A recording's values can be saved where it has a replay, and a file of its own for them to name. */
    public boolean canSave() {
        Source source = bench.source().getValue();
        return source.isSimulated()
                || (source instanceof GameRecording game
                        && game.replay() != null
                        && recordings.fileOf(game).isPresent());
    }

    public void saveAs(Runnable then) {
        bench.document.stopPlaying();
        String origin = bench.setup().map(setup -> setup.origin().name()).orElseGet(exports::stem);
        exports.askWhere(
                        "Save the set-up",
                        origin.toLowerCase(Locale.ROOT).endsWith(".toml") ? origin : origin + ".toml")
                .ifPresent(chosen -> write(chosen, true, then));
    }

    /** @param isNewFile whether the user has just named it, and a scene takes that name */
    private void write(Path chosen, boolean isNewFile, Runnable then) {
        Path path = isNewFile ? Exports.named(chosen, "", ".toml") : chosen;
        String fileName = String.valueOf(path.getFileName());
        if (bench.source().getValue() instanceof GameRecording game) {
            writeValues(game, chosen, path, then);
            return;
        }
        InitialView view = bench.viewToSave();
        UnaryOperator<Setup> named =
                version -> isNewFile ? version.named(fileName.replaceFirst("(?i)\\.toml$", "")) : version;
        bench.setup()
                .map(named)
                .ifPresent(setup -> exports.write(
                        chosen, path, progress -> AtomicFileWriter.text(SetupWriter.toml(setup, view)), () -> {
                            bench.document.edits.rewrite(version -> version instanceof SimulatedSource simulated
                                    ? new SimulatedSource(
                                            named.apply(simulated.setup()).asVersionOf(setup, fileName))
                                    : version);
                            written(new SimulatedSource(setup.asVersionOf(setup, fileName)), path, then);
                        }));
    }

    /** A run in the temporary folder will not last, so it is copied to lie beside its values. */
    private void writeValues(GameRecording game, Path chosen, Path path, Runnable then) {
        Path recording = recordings.fileOf(game).orElseThrow();
        boolean copies = isATemporaryRun(recording);
        Path kept = copies
                ? path.resolveSibling(String.valueOf(path.getFileName()).replaceFirst("(?i)\\.toml$", ".csv"))
                : recording;
        ReplaySetup values = game.setup(ReplaySetup.pathFrom(path, kept), bench.viewToSave());
        exports.writeAll(
                chosen,
                copies ? List.of(path, kept) : List.of(path),
                (file, progress) -> file.equals(path)
                        ? AtomicFileWriter.text(SetupWriter.toml(values))
                        : stream -> Files.copy(recording, stream),
                () -> {
                    recordings.keptIn(kept, game);
                    exports.openedFiles.add(kept.toAbsolutePath());
                    written(game, path, then);
                });
    }

    private static boolean isATemporaryRun(Path file) {
        Path temporary = Path.of(System.getProperty("java.io.tmpdir")).toAbsolutePath();
        Path path = file.toAbsolutePath().normalize();
        return path.startsWith(temporary)
                && temporary.relativize(path).toString().startsWith("lerpscope-");
    }

    private void written(Source source, Path path, Runnable then) {
        startFrom(source, FileOnDisk.of(path));
        recentFiles.add(path);
        exports.openedFiles.add(path.toAbsolutePath());
        then.run();
    }
}
