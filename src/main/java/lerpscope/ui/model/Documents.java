package lerpscope.ui.model;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.setup.InitialView;
import lerpscope.document.setup.ScenarioOrigin;
import lerpscope.document.setup.Setup;
import lerpscope.document.source.GameRecording;
import lerpscope.document.source.OpenedDocument;
import lerpscope.document.source.SimulatedSource;
import lerpscope.document.source.Source;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.capture.CaptureReader;
import lerpscope.io.csv.RecordingReader;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.io.setup.SetupFile;
import lerpscope.io.setup.SetupWriter;
import lerpscope.report.ReportReader;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.simulation.world.PlayerInput;
import org.jspecify.annotations.Nullable;

/** Opens scenarios, set-ups, recordings and reports, and saves set-ups. Unsaved play is never lost without asking. */
public final class Documents {
    private final Workbench bench;
    private final FileJobs jobs;
    private final Prompts prompts;
    private final UserPreferences preferences;
    private final Exports exports;
    private Source asOpened;
    private final ObjectProperty<List<PlayerInput>> savedInputs = new SimpleObjectProperty<>();
    private @Nullable Path recordingFile;

    public Documents(Workbench bench, FileJobs jobs, Prompts prompts, UserPreferences preferences, Exports exports) {
        this.bench = bench;
        this.jobs = jobs;
        this.prompts = prompts;
        this.preferences = preferences;
        this.exports = exports;
        asOpened = bench.source().getValue();
        savedInputs.set(inputs());
    }

    public void chooseAndOpen() {
        prompts.fileToOpen("Open a recording, set-up or report").ifPresent(this::open);
    }

    public void openBuiltIn(String name, Runnable then) {
        unlessPlayIsLost(() -> jobs.run(
                "Opening " + name,
                progress -> OpenedDocument.of(BuiltInScenarios.load(name)),
                opened -> show(opened, then)));
    }

    public void open(Path file) {
        String name = String.valueOf(file.getFileName());
        String lowerCase = name.toLowerCase(Locale.ROOT);
        unlessPlayIsLost(() -> {
            if (lowerCase.endsWith(".toml")) {
                jobs.run(
                        "Opening " + name,
                        progress -> OpenedDocument.of(SetupFile.read(file)),
                        opened -> show(opened, () -> {}));
            } else if (lowerCase.endsWith(".zip")) {
                jobs.run(
                        "Opening " + name,
                        progress -> Map.entry(ReportReader.read(file, progress), ReportReader.title(file)),
                        report -> show(report.getKey(), () -> {
                            bench.playback.playing.set(false);
                            bench.tell(name + ": " + report.getValue());
                        }));
            } else {
                openRecording(file, false);
            }
        });
    }

    /** Whether the source is a recording whose file can be read again. */
    public boolean canRemap() {
        return recordingFile != null;
    }

    public void remap() {
        if (recordingFile != null) {
            openRecording(recordingFile, true);
        }
    }

    private void openRecording(Path file, boolean alwaysAsk) {
        String name = String.valueOf(file.getFileName());
        jobs.run("Opening " + name, progress -> RecordingReader.preview(file), preview -> {
            Prompts.Reading known = alwaysAsk && bench.source().getValue() instanceof GameRecording game
                    ? new Prompts.Reading(game.options(), game.tickRate())
                    : new Prompts.Reading(preferences.columnsFor(preview.headers()), OptionalDouble.empty());
            Optional<Prompts.Reading> chosen = alwaysAsk || !preview.isEnough(known.options())
                    ? prompts.columns(name, preview, known)
                    : Optional.of(known);
            chosen.ifPresent(reading -> jobs.run(
                    "Opening " + name,
                    progress -> GameRecording.of(
                            name,
                            RecordingReader.read(file, reading.options(), progress),
                            reading.options(),
                            reading.tickRate()),
                    game -> {
                        preferences.keepColumns(preview.headers(), reading.options());
                        show(new OpenedDocument(game, InitialView.NONE), () -> {
                            recordingFile = file;
                            FindingActions.selectFirstOnceKnown(bench);
                        });
                    }));
        });
    }

    private void show(OpenedDocument opened, Runnable then) {
        bench.open(opened.source(), opened.view(), () -> {
            asOpened = opened.source();
            savedInputs.set(inputs());
            recordingFile = null;
            bench.playback.playing.set(true);
            then.run();
        });
    }

    /** Drives the scenario with the frame times of a capture. */
    public void chooseCapture() {
        prompts.fileToOpen("Open a frame-time capture")
                .ifPresent(file -> jobs.run(
                        "Opening " + file.getFileName(),
                        progress -> CaptureReader.read(file, Optional.empty()),
                        read -> bench.setup().ifPresent(setup -> {
                            bench.change(new SimulatedSource(setup.withCapture(read.capture())));
                            bench.tell(String.join(" ", read.notices()));
                        })));
    }

    /** Back to the values that the source was opened with. Play is kept, and so the length that holds it. */
    public void reset() {
        Optional<Setup> now = bench.setup();
        if (now.isPresent() && asOpened instanceof SimulatedSource opened) {
            Setup own = opened.setup();
            Setup reset =
                    new Setup(now.get().origin(), now.get().scenario(), inputs(), own.capture(), own.a(), own.b());
            double seconds =
                    (inputs().equals(own.inputs()) ? own : now.get()).a().get(Setting.SECONDS);
            bench.change(new SimulatedSource(reset.with(Side.A, own.a().with(Setting.SECONDS, seconds))));
        } else {
            bench.change(asOpened);
        }
    }

    public void save(Runnable then) {
        stopPlaying();
        bench.setup().ifPresent(setup -> {
            InitialView view = bench.view();
            String origin = setup.origin().name();
            exports.write(
                    "Save the set-up",
                    origin.endsWith(".toml") ? origin : origin + ".toml",
                    progress -> AtomicFileWriter.text(SetupWriter.toml(setup, view)),
                    file -> {
                        savedInputs.set(setup.inputs());
                        ScenarioOrigin saved = new ScenarioOrigin(String.valueOf(file.getFileName()), setup.a());
                        bench.setup().ifPresent(now -> bench.change(new SimulatedSource(now.withOrigin(saved))));
                        then.run();
                    });
        });
    }

    /** The play as it was last opened or saved. */
    public ObservableValue<List<PlayerInput>> savedInputs() {
        return savedInputs;
    }

    public boolean hasUnsavedPlay() {
        return !inputs().equals(savedInputs.get())
                && inputs().stream().anyMatch(input -> !input.keys().isEmpty());
    }

    /** Runs an action that would lose unsaved play, once the user has saved it or agreed. */
    public void unlessPlayIsLost(Runnable action) {
        stopPlaying();
        switch (hasUnsavedPlay() ? prompts.unsavedPlay() : Prompts.UnsavedPlay.DISCARD) {
            case SAVE -> save(action);
            case DISCARD -> action.run();
            case CANCEL -> {}
        }
    }

    private void stopPlaying() {
        if (bench.mode.get() == WindowMode.PLAY) {
            bench.mode.set(WindowMode.WATCH);
        }
    }

    private List<PlayerInput> inputs() {
        return bench.setup().map(Setup::inputs).orElse(List.of());
    }
}
