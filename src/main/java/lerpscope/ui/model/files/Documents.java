package lerpscope.ui.model.files;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import lerpscope.document.setup.InitialView;
import lerpscope.document.setup.Setup;
import lerpscope.document.source.GameRecording;
import lerpscope.document.source.OpenedDocument;
import lerpscope.document.source.SimulatedSource;
import lerpscope.document.source.Source;
import lerpscope.io.capture.CaptureReader;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.io.setup.SetupFile;
import lerpscope.replay.Replay;
import lerpscope.report.ReportReader;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.simulation.world.PlayerInput;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.findings.FindingActions;
import lerpscope.ui.model.preferences.RecentFiles;
import lerpscope.ui.model.preferences.UserPreferences;

/** Opens scenarios, set-ups, recordings and reports. Unsaved changes are never lost without asking. */
public final class Documents {
    public final Saving saving;
    public final RecentFiles recentFiles;
    public final SideActions sides;

    private final Workbench bench;
    private final FileJobs jobs;
    private final Prompts prompts;
    private final RecordingFiles recordings;
    private final OpenedFiles openedFiles;
    private Source asOpened;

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
        saving = new Saving(bench, prompts, exports, recentFiles);
        asOpened = bench.source().getValue();
        left = asOpened;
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
                .filter(file -> hasExtension(file, ".toml") || hasExtension(file, ".zip"))
                .findFirst();
        if (other.isPresent()) {
            bench.fail(
                    "Only recordings can be compared, and " + other.get().getFileName() + " is a set-up or a report.");
            return;
        }
        leave(() -> recordings.read(
                before,
                a -> recordings.read(after, b -> showRecordings(recordings.pair(a, b), List.of(before, after)))));
    }

    private static boolean hasExtension(Path file, String extension) {
        return String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT).endsWith(extension);
    }

    public void open(Path file) {
        String name = String.valueOf(file.getFileName());

        leave(() -> {
            if (hasExtension(file, ".toml")) {
                jobs.run(
                        "Opening " + name,
                        progress -> Map.entry(OpenedDocument.of(SetupFile.read(file)), FileOnDisk.of(file)),
                        read -> show(read.getKey(), read.getValue(), () -> noteOpened(file)));
            } else if (hasExtension(file, ".zip")) {
                jobs.run(
                        "Opening " + name,
                        progress -> Map.entry(ReportReader.read(file, progress), ReportReader.notes(file)),
                        report -> show(report.getKey(), Optional.empty(), () -> {
                            noteOpened(file);
                            bench.playback.playing.set(false);
                            bench.reports.opened.set(report.getValue());
                        }));
            } else {
                recordings.read(file, game -> showOrCompare(file, game));
            }
        });
    }

    private void noteOpened(Path file) {
        recentFiles.add(file);
        openedFiles.add(file);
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
            case ALONE -> showRecordings(game, List.of(file));
            case CANCEL -> {}
        }
    }

    private void showRecordings(Source source, List<Path> files) {
        show(new OpenedDocument(source, InitialView.NONE), Optional.empty(), () -> {
            files.forEach(this::noteOpened);
            FindingActions.selectFirstOnceKnown(bench);
        });
    }

    private void show(OpenedDocument opened, Optional<FileOnDisk> setupFile, Runnable then) {
        Runnable replace = () -> bench.open(opened.source(), opened.view(), () -> {
            asOpened = opened.source();
            saving.startFrom(opened.source(), setupFile);

            openedFiles.clear();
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
                            openedFiles.add(file);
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
            bench.document.change(new SimulatedSource(reset.with(Side.A, own.a().with(Setting.SECONDS, seconds))));
        } else {
            bench.document.change(resetRecordings(bench.source().getValue()));
        }
    }

    /** The recordings stay on their sides, whichever were opened first. */
    private Source resetRecordings(Source now) {
        if (now instanceof GameRecording game) {
            Replay replay = game.replay();
            Settings own = replay == null ? Settings.DEFAULTS : replay.defaults();
            return game.with(
                    Side.B,
                    asOpened instanceof GameRecording opened
                                    && opened.run().equals(game.run())
                                    && opened.replay() != null
                            ? opened.replaySettings()
                            : own);
        }
        return sides.pair()
                .<Source>map(pair -> pair.shifted(0).with(Side.A, Settings.DEFAULTS))
                .orElse(asOpened);
    }

    private List<PlayerInput> inputs() {
        return bench.setup().map(Setup::inputs).orElse(List.of());
    }
}
