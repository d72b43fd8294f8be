package lerpscope.ui.model;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.analysis.Selection;
import lerpscope.document.source.Assessment;
import lerpscope.document.source.ComparisonSnapshot;
import lerpscope.guard.Progress;
import lerpscope.recording.Recording;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;

/** Keeps the measures and findings up to date with the snapshot. They follow it, so that a switch shows at once. */
public final class AssessmentUpdater {
    /** Measuring takes every core, so it waits this long for the new snapshot to reach the screen. */
    private static final long SNAPSHOT_FIRST_NANOS = 30_000_000;

    private record Question(Recording recording, Selection selection, double standingLimit) {}

    private final ObjectProperty<Map<Side, Assessment>> results = new SimpleObjectProperty<>(Map.of());
    private final BackgroundWorker worker;
    private final Consumer<String> failed;
    private Map<Side, Question> asked = Map.of();
    private Map<Side, Question> answered = Map.of();

    AssessmentUpdater(Executor uiThread, Consumer<String> failed) {
        worker = new BackgroundWorker("measuring", uiThread);
        this.failed = failed;
    }

    /** Empty until the first are in. While {@link #busy()}, they are those of the snapshot before. */
    public ObservableValue<Map<Side, Assessment>> results() {
        return results;
    }

    public Optional<Assessment> of(Side side) {
        return Optional.ofNullable(results.get().get(side));
    }

    public ObservableValue<Boolean> busy() {
        return worker.busy();
    }

    void assess(ComparisonSnapshot snapshot, Selection selection) {
        Map<Side, Question> questions = new EnumMap<>(Side.class);
        double standingLimit = snapshot.source().settings(Side.A).get(Setting.STANDING_LIMIT);
        snapshot.recordings()
                .forEach((side, recording) -> questions.put(side, new Question(recording, selection, standingLimit)));
        if (questions.equals(asked)) {
            return;
        }
        asked = questions;
        Map<Side, Assessment> known = new EnumMap<>(Side.class);
        questions.forEach((side, question) ->
                of(side).filter(old -> question.equals(answered.get(side))).ifPresent(old -> known.put(side, old)));
        worker.start(
                progress -> {
                    LockSupport.parkNanos(SNAPSHOT_FIRST_NANOS);
                    Progress.stopIfCancelled();
                    questions.forEach((side, question) -> known.computeIfAbsent(
                            side, missing -> Assessment.of(snapshot.source(), side, question.recording, selection)));
                    return known;
                },
                assessments -> {
                    answered = questions;
                    results.set(assessments);
                },
                reason -> {
                    clear();
                    failed.accept(reason);
                });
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
    }

    void close() {
        worker.close();
    }
}
