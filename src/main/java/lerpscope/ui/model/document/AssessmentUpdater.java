package lerpscope.ui.model.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.analysis.Selection;
import lerpscope.document.Assessment;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.guard.Progress;
import lerpscope.settings.Side;
import lerpscope.ui.model.background.Background;
import lerpscope.ui.model.background.Job;
import lerpscope.ui.model.messages.Messages;

/** Keeps the measures and findings up to date with the snapshot. They follow it, so that a switch shows at once. */
public final class AssessmentUpdater {
    /** Measuring takes every core, so it waits this long for the new snapshot to reach the screen. */
    private static final long SNAPSHOT_FIRST_NANOS = 30_000_000;

    private final ObjectProperty<Map<Side, Assessment>> results = new SimpleObjectProperty<>(Map.of());
    private final BooleanProperty stale = new SimpleBooleanProperty(true);
    private final Job job;
    private final Messages messages;
    private final List<Runnable> afterEach = new ArrayList<>();

    public AssessmentUpdater(Background background, Messages messages) {
        job = background.newJob();
        this.messages = messages;
    }

    /**
     * Empty until the first are in, and without a side that has no frame in the range. While {@link #busy()}, they are
     * those of the snapshot before.
     */
    public ObservableValue<Map<Side, Assessment>> results() {
        return results;
    }

    public Optional<Assessment> of(Side side) {
        return Optional.ofNullable(results.get().get(side));
    }

    /** Why the last measuring gave no results; empty if it gave them, or while it runs. */
    public ObservableValue<String> failure() {
        return job.failure();
    }

    public ObservableValue<Boolean> busy() {
        return job.busy();
    }

    /** Whether the user has changed something that the results do not show yet. A file that grows does not count. */
    public ObservableValue<Boolean> stale() {
        return stale;
    }

    void markStale() {
        stale.set(true);
    }

    /** Runs whenever measuring has ended, even where its results are as they were. */
    public void afterEach(Runnable action) {
        afterEach.add(action);
    }

    void assess(ComparisonSnapshot snapshot, Selection selection) {
        job.startUnlessAsked(
                List.of(snapshot.measuredBy(), selection),
                progress -> {
                    LockSupport.parkNanos(SNAPSHOT_FIRST_NANOS);
                    Progress.stopIfCancelled();
                    return snapshot.assess(selection);
                },
                assessments -> {
                    results.set(assessments);
                    stale.set(false);
                    afterEach.forEach(Runnable::run);
                },
                error -> {
                    clear();
                    messages.fail("Not measured. " + error.reason());
                    afterEach.forEach(Runnable::run);
                });
        stale.set(stale.get() && job.busy().getValue());
    }

    /** Frees the processor for a snapshot that is about to replace the one being measured. */
    void standDown() {
        job.abandon();
    }

    void clear() {
        job.cancel();
        results.set(Map.of());
        stale.set(false);
    }
}
