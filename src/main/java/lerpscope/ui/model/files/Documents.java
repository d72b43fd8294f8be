package lerpscope.ui.model.files;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import lerpscope.document.GameRecording;
import lerpscope.document.OpenedDocument;
import lerpscope.document.SimulatedSource;
import lerpscope.document.Source;
import lerpscope.io.InputFile;
import lerpscope.io.capture.CaptureReader;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.io.setup.ReplaySetup;
import lerpscope.io.setup.SetupFile;
import lerpscope.report.ReportReader;
import lerpscope.settings.Side;
import lerpscope.setup.InitialView;
import lerpscope.ui.model.FindingActions;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.preferences.RecentFiles;
import lerpscope.ui.model.preferences.UserPreferences;
import lerpscope.ui.model.view.WindowMode;

/** Opens scenarios, set-ups, recordings and reports. Unsaved changes are never lost without asking. */
public final class Documents {

    public final Saving saving;
    public final RecentFiles recentFiles;
    public final SideActions sides;
    public final ValueReset reset;
    public final GameRuns games;

    /** Whether what is open comes from a game that was run here. */
    public final BooleanProperty showsARun = new SimpleBooleanProperty();

    private final Workbench bench;
    private final FileJobs jobs;
    private final Prompts prompts;
    private final RecordingFiles recordings;
    private final Set<Path> openedFiles;

    /** The version that the user last agreed to leave. */
    private Source left;

    public Documents(Workbench bench, FileJobs jobs, Prompts prompts, UserPreferences preferences, Exports exports) {
        this.bench = bench;
        this.jobs = jobs;
        this.prompts = prompts;
        recordings = new RecordingFiles(bench.following, jobs, prompts, preferences);
        openedFiles = exports.openedFiles;
        recentFiles = new RecentFiles(preferences);
        bench.lengths.keepIn(preferences);
        sides = new SideActions(bench, prompts, recordings, this::noteOpened);
        saving = new Saving(bench, prompts, exports, recentFiles, recordings);
        reset = new ValueReset(bench.document);
        games = new GameRuns(bench.background, bench.messages, prompts, preferences, this::showRun);
        games.job.busy().addListener((property, was, runs) -> {
            if (!runs) {
                FindingActions.showFirstOnceWritten(bench);
            }
        });
        left = bench.source().getValue();
    }

    public void chooseAndOpen() {
        prompts.fileToOpen("Open a recording, set-up or report").ifPresent(this::open);
    }

    public void openBuiltIn(String name, Runnable then) {
        leave(() -> jobs.run(
                "Opening " + name,
                progress -> OpenedDocument.of(BuiltInScenarios.load(name)),
                opened -> show(opened, Optional.empty(), then)));
    }

    public void newScene() {
        leave(() -> show(OpenedDocument.of(BuiltInScenarios.untitled()), Optional.empty(), () -> {}));
    }

    /** One file is opened, and two recordings are compared, with the older as A. */
    public void openDropped(List<Path> files) {
        if (files.size() == 1) {
            open(files.get(0));
        } else if (files.size() == 2) {
            List<Path> byAge = files.stream()
                    .sorted(Comparator.comparingLong(file -> file.toFile().lastModified()))
                    .toList();
            compare(byAge.get(0), byAge.get(1));
        } else {
            bench.fail("Drop one file to open it, or two recordings to compare them.");
        }
    }

    public void chooseAndCompare() {
        prompts.fileToOpen("Open the recording from before, as A")
                .ifPresent(before -> prompts.fileToOpen("Open the recording from after, as B")
                        .ifPresent(after -> compare(before, after)));
    }

    public void compare(Path before, Path after) {
        Optional<Path> other = Stream.of(before, after)
                .filter(file -> InputFile.hasExtension(file, ".toml") || InputFile.hasExtension(file, ".zip"))
                .findFirst();
        if (other.isPresent()) {
            bench.fail(
                    "Only recordings can be compared, and " + other.get().getFileName() + " is a set-up or a report.");
            return;
        }
        leave(() -> recordings.read(
                before,
                a -> recordings.read(
                        after, b -> showRecordings(recordings.pair(a, b), List.of(before, after), false))));
    }

    public void open(Path file) {
        String name = String.valueOf(file.getFileName());

        leave(() -> {
            if (InputFile.hasExtension(file, ".toml")) {
                jobs.run(
                        "Opening " + name,
                        progress -> ReplaySetup.read(file),
                        replay ->
                                replay.ifPresentOrElse(values -> openRecordingOf(file, values), () -> openScene(file)));
            } else if (ReportReader.isReport(file)) {
                jobs.run(
                        "Opening " + name,
                        progress -> ReportReader.read(file, progress),
                        report -> show(report.document(), Optional.empty(), () -> {
                            noteOpened(file);
                            bench.view.mode.set(WindowMode.MEASURE);
                            bench.playback.playing.set(false);
                            bench.reports.opened.set(report.details().notes());
                            bench.view.finding.set(report.details().cause());
                        }));
            } else {
                recordings.read(file, game -> showOrCompare(file, game));
            }
        });
    }

    private void openScene(Path file) {
        jobs.run(
                "Opening " + file.getFileName(),
                progress -> Map.entry(OpenedDocument.of(SetupFile.read(file)), FileOnDisk.toSaveOver(file)),
                read -> show(read.getKey(), read.getValue(), () -> noteOpened(file)));
    }

    private void openRecordingOf(Path setupFile, ReplaySetup values) {
        bench.messages.attempt(() -> {
            Path file = values.recordingBeside(setupFile);
            recordings.read(
                    file,
                    values.tickRate(),
                    game -> show(
                            new OpenedDocument(game.with(values), values.view()),
                            FileOnDisk.toSaveOver(setupFile),
                            () -> {
                                openedFiles.add(file.toAbsolutePath());
                                noteOpened(setupFile);
                            }));
        });
    }

    private void noteOpened(Path file) {
        recentFiles.add(file);
        openedFiles.add(file.toAbsolutePath());
    }

    /** Closing would cancel a file that is still being written, so that must end first. */
    public void quit(Runnable close) {
        if (jobs.requireIdle()) {
            saving.unlessWorkIsLost(close);
        }
    }

    private void leave(Runnable action) {
        saving.unlessWorkIsLost(() -> {
            left = bench.source().getValue();
            action.run();
        });
    }

    /** Whether A is a recording whose file can be read again. */
    public boolean canRemap() {
        return sides.canRemap(Side.A);
    }

    public void remap() {
        sides.remap(Side.A);
    }

    /** A run that repeats a play goes beside the run before it. */
    private void showRun(Path file, boolean repeats) {
        Source open = bench.source().getValue();
        bench.playback.selection.set(Optional.empty());
        if (repeats && showsARun.get() && open.game(Side.B).isPresent()) {
            recordings.read(file, sides::putAfterB);
        } else if (repeats && showsARun.get()) {
            recordings.read(file, game -> sides.put(Side.B, game));
        } else {
            leave(() -> recordings.read(file, game -> showRecordings(game, List.of(file), true)));
        }
    }

    /** A second recording is most often the first one again, after a fix. */
    private void showOrCompare(Path file, GameRecording game) {
        Source open = bench.source().getValue();
        Prompts.SecondRecording answer = open.game(Side.A)
                .map(a -> prompts.secondRecording(
                        game.fileName(), a.fileName(), open.game(Side.B).map(GameRecording::fileName)))
                .orElse(Prompts.SecondRecording.ALONE);
        switch (answer) {
            case AGAINST_A -> sides.put(Side.B, game);
            case AGAINST_B -> sides.putAfterB(game);
            case ALONE -> showRecordings(game, List.of(file), false);
            case CANCEL -> {}
        }
    }

    private void showRecordings(Source source, List<Path> files, boolean isARun) {
        show(new OpenedDocument(source, InitialView.NONE), Optional.empty(), () -> {
            showsARun.set(isARun);
            files.forEach(this::noteOpened);
            FindingActions.showFirstOnceKnown(bench);
        });
    }

    private void show(OpenedDocument opened, Optional<FileOnDisk> setupFile, Runnable then) {
        Runnable replace = () -> bench.open(opened.source(), opened.view(), () -> {
            reset.startFrom(opened.source());
            saving.startFrom(opened.source(), setupFile);

            openedFiles.clear();
            showsARun.set(false);
            bench.following.stopWaiting();
            bench.playback.playing.set(true);
            then.run();
        });
        // A long file takes a while to read, and the user may have edited the set-up meanwhile.
        if (bench.source().getValue().equals(left)) {
            replace.run();
        } else {
            leave(replace);
        }
    }

    /** Drives the scenario with the frame times of a capture. */
    public void chooseCapture() {
        prompts.fileToOpen("Open a frame-time capture")
                .ifPresent(file -> jobs.run(
                        "Opening " + file.getFileName(),
                        progress -> CaptureReader.read(file, Optional.empty()),
                        read -> bench.setup().ifPresent(setup -> {
                            bench.document.change(new SimulatedSource(setup.withCapture(read.capture())));
                            openedFiles.add(file.toAbsolutePath());
                            bench.tell(String.join(" ", read.notices()));
                        })));
    }
}
