package lerpscope.document.follow;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.document.Assessment;
import lerpscope.document.GameRecording;
import lerpscope.guard.UserError;
import lerpscope.io.csv.ImportedRecording;
import lerpscope.io.follow.RunCopy;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import org.jspecify.annotations.Nullable;

/** Reads and diagnoses the newest stretch of a run. The stretch grows to its full length, and then drops its older half. */
final class LiveRun {
    /** The full length, unless a crowd needs more rows to fill {@link #LEAST_SECONDS}. */
    static final int USUAL_ROWS = 12_000;

    private static final double LEAST_SECONDS = 4;

    /** Fewer show no motion. */
    private static final int FEWEST_FRAMES = 8;

    private static final String PARTIAL =
            "The game is still writing this file. The frames and measures are those of its"
                    + " newest stretch, and the findings are those of the whole run.";

    private final RunCopy copy;
    private final Function<ImportedRecording, GameRecording> recordingOf;
    private final int usualRows;
    private final RunFindings findings = new RunFindings();

    /** What the file held when it was opened, until its findings are known. */
    private @Nullable GameRecording undiagnosed;

    private long fullRows;
    private long rowsRead;
    private long soundLength;
    private boolean isRefused;

    LiveRun(RunCopy copy, Function<ImportedRecording, GameRecording> recordingOf, int usualRows) {
        this.copy = copy;
        this.recordingOf = recordingOf;
        this.usualRows = usualRows;
        fullRows = usualRows;
    }

    void startFrom(GameRecording opened) {
        undiagnosed = opened;
        fitLengthTo(opened.recorded());
    }

    void startFrom(Assessment whole) {
        undiagnosed = null;
        findings.startFrom(whole);
    }

    /** How much of the copy has been read without an error. */
    long soundLength() {
        return soundLength;
    }

    boolean isRefused() {
        return isRefused;
    }

    /** Notes that the whole copy was read with an error. */
    void refuse() {
        isRefused = true;
    }

    /** Notes that the whole copy was read without one. */
    void accept() {
        isRefused = false;
        soundLength = copy.lengthOfWholeRows();
    }

    /** Empty where the new bytes bring no frame to show. */
    Optional<GameRecording> readOn(double standingLimit) {
        long newRows = copy.rows() - rowsRead;
        if (newRows == 0) {
            return Optional.empty();
        }
        if (copy.rowsInStretch() > fullRows) {
            // To go on past a bad row would show a file as sound that "check" refuses.
            if (isRefused) {
                return Optional.empty();
            }
            findings.keepStretch();
            copy.shortenStretch(Math.min(fullRows, Math.max(fullRows / 2, newRows + fullRows / 4)));
        }
        rowsRead = copy.rows();
        return read().map(recordingOf).map(run -> {
            if (undiagnosed != null && !copy.stretchIsFromStart()) {
                startFrom(assess(undiagnosed, standingLimit));
            }
            undiagnosed = null;
            fitLengthTo(run.recorded());
            boolean isFromStart = copy.stretchIsFromStart();
            return run.withLive(findings.joinedWith(assess(run, standingLimit), isFromStart))
                    .lackingItsStart(!isFromStart);
        });
    }

    private Optional<ImportedRecording> read() {
        try {
            ImportedRecording read = copy.readStretch();
            accept();
            return finishedFrames(read);
        } catch (UserError error) {
            // An error without a line is about the rows as a whole, and more rows may end it.

            if (error.hasLine()) {
                refuse();
                throw error;
            }
            return Optional.empty();
        }
    }

    /** The last frame may still lack some of its actors, and so may the first of a later stretch. */
    private Optional<ImportedRecording> finishedFrames(ImportedRecording read) {
        int frames = read.recording().timeline().size();
        if (frames < FEWEST_FRAMES) {
            return Optional.empty();
        }
        boolean isFromStart = copy.stretchIsFromStart();
        List<String> notices = isFromStart
                ? read.notices()
                : Stream.concat(Stream.of(PARTIAL), read.notices().stream()).toList();
        return Optional.of(new ImportedRecording(
                read.recording().slice(isFromStart ? 0 : 1, frames - 1, name -> true), notices, read.columns()));
    }

    private void fitLengthTo(Recording recording) {
        FrameTimeline timeline = recording.timeline();
        double rowsEachSecond = recording.history().rows() / (timeline.endSeconds() - timeline.startSeconds());
        // Past its limit the copy drops rows by itself, and the stretch must count as full by then.
        fullRows = (long) Math.max(usualRows, Math.min(RunCopy.MOST_ROWS - 1000, rowsEachSecond * LEAST_SECONDS));
    }

    private static Assessment assess(GameRecording run, double standingLimit) {
        return new Assessment(
                run.recorded(), Diagnosis.of(new RecordingAnalyzer(run.recorded(), standingLimit, run.tickRate())), 0);
    }
}
