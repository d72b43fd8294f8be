package lerpscope.ui.model.files;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import lerpscope.document.GameRecording;
import lerpscope.document.RecordingPair;
import lerpscope.document.follow.FileFollower;
import lerpscope.io.csv.ImportPreview;
import lerpscope.io.csv.RecordingReader;
import lerpscope.ui.model.follow.FollowedFiles;
import lerpscope.ui.model.preferences.UserPreferences;

/** Reads a game's recordings for the window, and knows which file each came from. */
final class RecordingFiles {
    private final FollowedFiles following;
    private final FileJobs jobs;
    private final Prompts prompts;
    private final UserPreferences preferences;

    /** By each recording's run, for as long as a side or the undo history holds it. */
    private final Map<Object, Path> files = new WeakHashMap<>();

    RecordingFiles(FollowedFiles following, FileJobs jobs, Prompts prompts, UserPreferences preferences) {
        this.following = following;
        this.jobs = jobs;
        this.prompts = prompts;
        this.preferences = preferences;
    }

    /** Empty for one that came out of a report. */
    Optional<Path> fileOf(GameRecording game) {
        return Optional.ofNullable(files.get(game.run())).or(() -> following.fileOf(game));
    }

    void keptIn(Path file, GameRecording game) {
        files.put(game.run(), file);
    }

    /** Asks about its columns only where they are not known. */
    void read(Path file, Consumer<GameRecording> then) {
        read(file, OptionalDouble.empty(), then);
    }

    void read(Path file, OptionalDouble tickRate, Consumer<GameRecording> then) {
        read(file, Optional.empty(), tickRate, then);
    }

    /** Asks about its columns, starting from how it was read before. */
    void readAgain(GameRecording game, Consumer<GameRecording> then) {
        fileOf(game)
                .ifPresent(file -> read(
                        file,
                        Optional.of(new Prompts.Reading(game.options(), game.tickRate())),
                        game.tickRate(),
                        then));
    }

    private void read(
            Path file, Optional<Prompts.Reading> toChange, OptionalDouble tickRate, Consumer<GameRecording> then) {
        String name = String.valueOf(file.getFileName());
        Runnable again = () -> read(file, toChange, tickRate, then);
        jobs.run(
                "Opening " + name,
                following.orWaitFor(file, again, progress -> RecordingReader.preview(file)),
                preview -> {
                    Prompts.Reading known = toChange.orElseGet(
                            () -> new Prompts.Reading(preferences.columnsFor(preview.headers()), tickRate));
                    Optional<Prompts.Reading> chosen = toChange.isPresent() || !preview.isEnough(known.options())
                            ? prompts.columns(name, preview, known)
                            : Optional.of(known);
                    chosen.ifPresent(reading -> readAs(reading, file, preview, again, then));
                });
    }

    private void readAs(
            Prompts.Reading reading, Path file, ImportPreview preview, Runnable again, Consumer<GameRecording> then) {
        String name = String.valueOf(file.getFileName());
        FileFollower follower = new FileFollower(file, reading.options(), reading.tickRate());
        jobs.run(
                "Opening " + name,
                following.orWaitFor(file, again, follower::open),
                game -> {
                    preferences.keepColumns(preview.headers(), reading.options());
                    files.put(game.run(), file);
                    following.onceShown(game, follower);
                    then.accept(game);
                },
                () -> prompts.columns(name, preview, reading)
                        .filter(other -> !other.equals(reading))
                        .ifPresent(other -> readAs(other, file, preview, again, then)));
    }

    /** Files of one name are told apart by their folders, and two runs in one file by which is the earlier. */
    RecordingPair pair(GameRecording a, GameRecording b) {
        if (!a.fileName().equals(b.fileName())) {
            return RecordingPair.of(a, b);
        }
        return withFolder(a).equals(withFolder(b))
                ? RecordingPair.of(a.named(a.fileName() + " (earlier)"), b)
                : RecordingPair.of(a.named(withFolder(a)), b.named(withFolder(b)));
    }

    private String withFolder(GameRecording game) {
        return fileOf(game)
                .map(file -> file.toAbsolutePath().normalize().getParent())
                .map(Path::getFileName)
                .map(folder -> folder + "/" + game.fileName())
                .orElse(game.fileName());
    }
}
