package lerpscope.document.follow;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import lerpscope.document.Assessment;
import lerpscope.document.GameRecording;
import lerpscope.guard.Progress;
import lerpscope.guard.UserError;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.io.follow.GrowingFile;
import lerpscope.io.follow.RunCopy;
import org.jspecify.annotations.Nullable;

/**
 * Follows a recording while a game writes it. While the file grows, only its newest stretch is read and diagnosed. Once
 * it rests, it is read whole, as any other file is. This reads no clock: its owner calls {@link #look} at a steady
 * pace, from one thread at a time.
 */
public final class FileFollower implements AutoCloseable {
    /**
     * What to show.
     *
     * @param run the whole file, or while it grows the newest stretch
     * @param lastRun the run before the game last started the file again
     */
    public record Update(GameRecording run, Optional<GameRecording> lastRun) {}

    public static final int MILLIS_BETWEEN_LOOKS = 200;

    private static final int QUIET_LOOKS = 5;

    /** A large file must rest for longer, so that a game that writes in bursts does not have it read again and again. */
    private static final long BYTES_FOR_ANOTHER_QUIET_LOOK = 4 << 20;

    private final Path file;
    private final ImportOptions options;
    private final OptionalDouble tickRate;
    private final int usualRows;
    private final GrowingFile growing;
    private Object run = new Object();
    private LiveRun live;
    private Optional<GameRecording> lastRun = Optional.empty();

    /** The last time that this run was read whole. */
    private @Nullable GameRecording whole;

    /** Whether the file has grown since it was last read whole, or refused. */
    private boolean isUnsettled;

    private int quietLooks;
    private String lastProblem = "";

    public FileFollower(Path file, ImportOptions options, OptionalDouble tickRate) {
        this(file, options, tickRate, LiveRun.USUAL_ROWS);
    }

    FileFollower(Path file, ImportOptions options, OptionalDouble tickRate, int usualRows) {
        this.file = file;
        this.options = options;
        this.tickRate = tickRate;
        this.usualRows = usualRows;
        growing = new GrowingFile(file, options);
        live = new LiveRun(growing.copy(), this::stretchOf, usualRows);
    }

    public Path file() {
        return file;
    }

    /** Reads what the file holds now, whole. Without this, the first look starts from nothing. */
    public GameRecording open(Progress progress) {
        GameRecording opened = recordingOf(growing.open(progress));
        whole = opened;
        live.startFrom(opened);
        return opened;
    }

    /** Hands in findings that were worked out elsewhere. They are of use if they are those of the last whole read. */
    @SuppressWarnings("ReferenceEquality") // A range of the recording is another object.
    public void learn(Assessment assessment) {
        if (whole != null && !isUnsettled && assessment.measured() == whole.recorded()) {
            live.startFrom(assessment);
        }
    }

    /**
     * Empty where there is nothing new to show.
     *
     * @throws UserError once for each thing that is wrong with the file; later looks go on
     */
    public Optional<Update> look(double standingLimit) {
        try {
            Optional<Update> update = nextUpdate(standingLimit);
            lastProblem = update.isPresent() ? "" : lastProblem;
            return update;
        } catch (UserError problem) {
            if (problem.reason().equals(lastProblem)) {
                return Optional.empty();
            }
            lastProblem = problem.reason();
            throw problem;
        }
    }

    private Optional<Update> nextUpdate(double standingLimit) {
        GrowingFile.Change change = growing.look();
        if (change == GrowingFile.Change.STARTED_AGAIN) {
            startOver(isUnsettled || live.isRefused() ? readEndedRun() : Optional.ofNullable(whole));
            change = growing.look();
        }
        if (change == GrowingFile.Change.GREW) {
            isUnsettled = true;
            quietLooks = 0;
            return live.readOn(standingLimit).map(stretch -> new Update(stretch, lastRun));
        }
        long needed = QUIET_LOOKS + growing.copy().length() / BYTES_FOR_ANOTHER_QUIET_LOOK;
        return isUnsettled && growing.copy().hasData() && ++quietLooks >= needed ? settle() : Optional.empty();
    }

    private Optional<Update> settle() {
        if (growing.differsFromCopy()) {
            startOver(growing.mayHaveChanged() ? readEndedRun() : Optional.ofNullable(whole));
            return Optional.empty();
        }
        try {
            whole = recordingOf(growing.copy().read(growing.copy().length(), fraction -> stopIfChanged()));
        } catch (CancellationException gameWentOn) {
            Progress.stopIfCancelled();
            return Optional.empty();
        } catch (UserError refused) {
            isUnsettled = false;
            live.refuse();
            throw refused;
        }
        isUnsettled = false;
        live.accept();
        return Optional.of(new Update(whole, lastRun));
    }

    private void stopIfChanged() {
        if (growing.mayHaveChanged()) {
            throw new CancellationException("The file has changed");
        }
    }

    /** Every finished frame so far, for a look at a moment that has left the stretch. It takes as long as opening does. */
    public GameRecording readAllSoFar(Progress progress) {
        return recordingOf(growing.copy().read(live.soundLength(), progress));
    }

    /** All of a run that the game has wiped; where that cannot be read, as much as could be. */
    private Optional<GameRecording> readEndedRun() {
        RunCopy copy = growing.copy();
        for (long length : List.of(copy.length(), copy.lengthOfWholeRows(), live.soundLength())) {
            try {
                return Optional.of(recordingOf(copy.read(length, Progress.NONE)));
            } catch (UserError refused) {
                // A crash may have cut the last row, or the game wrote a bad one. A shorter part is tried next.
            }
        }
        return Optional.ofNullable(whole);
    }

    /** A run that wrote nothing to show leaves the run before it in place. */
    private void startOver(Optional<GameRecording> ended) {
        lastRun = ended.or(() -> lastRun);
        growing.startOver();
        run = new Object();
        live = new LiveRun(growing.copy(), this::stretchOf, usualRows);
        whole = null;
        isUnsettled = false;
        lastProblem = "";
    }

    private GameRecording recordingOf(ImportedRecording imported) {
        return withoutReplay(imported).withReplay();
    }

    /** Beside the last run no replay is shown, so the game is left the time that fitting one would take. */
    private GameRecording stretchOf(ImportedRecording imported) {
        return lastRun.isPresent() ? withoutReplay(imported) : recordingOf(imported);
    }

    private GameRecording withoutReplay(ImportedRecording imported) {
        return GameRecording.ofRun(run, String.valueOf(file.getFileName()), imported, options, tickRate);
    }

    @Override
    public void close() {
        growing.close();
    }
}
