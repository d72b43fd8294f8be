package lerpscope.ui.model.lanes;

import java.util.List;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.lanes.Lane;
import lerpscope.ui.model.background.Background;
import lerpscope.ui.model.background.Job;
import lerpscope.ui.model.document.AssessmentUpdater;
import lerpscope.ui.model.messages.Messages;

/** Keeps the lanes up to date. They always show the whole run, even while only a range of it is being measured. */
public final class LaneUpdater {
    private final ObjectProperty<List<Lane>> lanes = new SimpleObjectProperty<>(List.of());
    private final Job job;

    public LaneUpdater(
            ObservableValue<ComparisonSnapshot> snapshot,
            AssessmentUpdater assessments,
            Background background,
            Messages messages) {
        job = background.newJob();
        // The lanes wait for the measures, which work out most of what they need.

        assessments.afterEach(() -> {
            if (!assessments.results().getValue().isEmpty()) {
                update(snapshot.getValue(), messages);
            }
        });
        assessments.results().addListener((property, was, is) -> {
            if (is.isEmpty()) {
                job.cancel();
                lanes.set(List.of());
            }
        });
    }

    /** Empty until the first findings are in. */
    public ObservableValue<List<Lane>> lanes() {
        return lanes;
    }

    public ObservableValue<Boolean> busy() {
        return job.busy();
    }

    private void update(ComparisonSnapshot snapshot, Messages messages) {
        job.startUnlessAsked(snapshot.measuredBy(), progress -> ActorLanes.of(snapshot), lanes::set, error -> {
            lanes.set(List.of());
            messages.fail(error.reason());
        });
    }
}
