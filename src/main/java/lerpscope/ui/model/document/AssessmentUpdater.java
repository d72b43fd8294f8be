package lerpscope.ui.model.document;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.analysis.Selection;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.document.source.Assessment;
import lerpscope.document.source.ComparisonSnapshot;
import lerpscope.document.source.GameRecording;
import lerpscope.document.source.Source;
import lerpscope.guard.Progress;
import lerpscope.recording.Recording;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.background.BackgroundWorker;

/** Keeps the measures and findings up to date with the snapshot. They follow it, so that a switch shows at once. */
public final class AssessmentUpdater {
    /** Measuring takes every core, so it waits this long for the new snapshot to reach the screen. */
    private static final long SNAPSHOT_FIRST_NANOS = 30_000_000;

    /** The selection is in the recording's own time, so that shifting a side does not measure all of it again. */
    private record Question(Recording recording, Selection selection, double standingLimit, Optional<Assessment> live) {
        boolean isOfWholeRun() {
            return selection.equals(Selection.ALL) && live.isEmpty();
        }
    }

    private record EarlierAnswer(double standingLimit, Diagnosis diagnosis) {}

    /** An answer lasts as long as its recording is kept, which it is for a switch that may be flipped back. */
    private final Map<Recording, EarlierAnswer> earlier = new WeakHashMap<>();

    private final ObjectProperty<Map<Side, Assessment>> results = new SimpleObjectProperty<>(Map.of());
    private final BooleanProperty stale = new SimpleBooleanProperty(true);
    private final BackgroundWorker worker;
    private final Consumer<String> failed;
    private Runnable whenIdle = () -> {};
    private long askedOffsetNanos;
    private Map<Side, Question> asked = Map.of();
    private Map<Side, Question> answered = Map.of();

    public AssessmentUpdater(Executor uiThread, Consumer<String> failed) {
        worker = new BackgroundWorker("measuring", uiThread);
        this.failed = failed;
    }

    /** Empty until the first are in, and without a side that has no frame in the range. While {@link #busy()}, they are those of the snapshot before. */
    public ObservableValue<Map<Side, Assessment>> results() {
        return results;
    }

    public Optional<Assessment> of(Side side) {
        return Optional.ofNullable(results.get().get(side));
    }

    /** Why the last measuring gave no results; empty if it gave them, or while it runs. */
    public ObservableValue<String> failure() {
        return worker.failure();
    }

    /** A side's result, if it is that of all of this recording. */
    public Optional<Assessment> ofWhole(Side side, Recording recording) {
        return Optional.ofNullable(answered.get(side))
                .filter(question -> question.recording.equals(recording) && !question.selection.hasRange())
                .flatMap(question -> of(side));
    }

    public ObservableValue<Boolean> busy() {
        return worker.busy();
    }

    /** Whether the user has changed something that the results do not show yet. A file that grows does not count. */
    public ObservableValue<Boolean> stale() {
        return stale;
    }

    void markStale() {
        stale.set(true);
    }

    void whenIdle(Runnable action) {
        whenIdle = action;
    }

    void assess(ComparisonSnapshot snapshot, Selection selection) {
        Source source = snapshot.source();
        Map<Side, Question> questions = new EnumMap<>(Side.class);
        double standingLimit = source.settings(Side.A).get(Setting.STANDING_LIMIT);
        snapshot.recordings().forEach((side, recording) -> {
            Selection own = source.inOwnTime(side, selection);
            if (own.fromSeconds() <= recording.timeline().endSeconds()
                    && own.toSeconds() >= recording.timeline().startSeconds()) {
                questions.put(
                        side,
                        new Question(
                                recording,
                                own,
                                standingLimit,
                                source.game(side).map(GameRecording::live).filter(live -> !own.hasRange())));
            }
        });
        if (questions.equals(asked) && source.offsetNanos(Side.B) == askedOffsetNanos) {
            stale.set(stale.get() && worker.busy().getValue());
            return;
        }
        asked = questions;
        askedOffsetNanos = source.offsetNanos(Side.B);
        Map<Side, Assessment> known = new EnumMap<>(Side.class);
        questions.forEach((side, question) -> answerTo(question)
                .or(() -> earlierAnswerTo(question))
                .ifPresent(old -> known.put(side, old.withOffset(source.offsetNanos(side)))));
        worker.start(
                progress -> {
                    LockSupport.parkNanos(SNAPSHOT_FIRST_NANOS);
                    Progress.stopIfCancelled();
                    questions.forEach((side, question) -> known.computeIfAbsent(
                            side,
                            missing -> question.live
                                    .map(live -> live.withOffset(source.offsetNanos(side)))
                                    .orElseGet(() -> Assessment.of(source, side, question.recording, selection))));
                    return known;
                },
                assessments -> {
                    answered = questions;
                    questions.forEach((side, question) -> remember(question, requireNonNull(assessments.get(side))));
                    results.set(assessments);
                    stale.set(false);
                    whenIdle.run();
                },
                reason -> {
                    clear();
                    failed.accept("Not measured. " + reason);
                    whenIdle.run();
                });
    }

    /** From either side, since a recording keeps its findings when it changes sides. */
    private Optional<Assessment> answerTo(Question question) {
        return Stream.of(Side.values())
                .filter(side -> question.equals(answered.get(side)))
                .findFirst()
                .flatMap(this::of);
    }

    private void remember(Question question, Assessment answer) {
        if (question.isOfWholeRun()) {
            earlier.put(question.recording, new EarlierAnswer(question.standingLimit, answer.diagnosis()));
        }
    }

    private Optional<Assessment> earlierAnswerTo(Question question) {
        return Optional.of(question)
                .filter(Question::isOfWholeRun)
                .map(whole -> earlier.get(whole.recording))
                .filter(answer -> answer.standingLimit == question.standingLimit)
                .map(answer -> new Assessment(question.recording, answer.diagnosis, 0));
    }

    /** Frees the processor for a snapshot that is about to replace the one being measured. */
    void standDown() {
        if (worker.busy().getValue()) {
            worker.cancel();
            asked = Map.of();
        }
    }

    void clear() {
        standDown();
        asked = Map.of();
        answered = Map.of();
        results.set(Map.of());
        stale.set(false);
    }

    public void close() {
        worker.close();
    }
}
