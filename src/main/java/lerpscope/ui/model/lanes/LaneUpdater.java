package lerpscope.ui.model.lanes;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.analysis.Selection;
import lerpscope.document.source.Assessment;
import lerpscope.document.source.ComparisonSnapshot;
import lerpscope.paint.lanes.Lane;
import lerpscope.recording.Recording;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.background.BackgroundWorker;

/** Keeps the lanes up to date. They always show the whole run, even while only a range of it is being measured. */
public final class LaneUpdater {
    private final ObjectProperty<List<Lane>> lanes = new SimpleObjectProperty<>(List.of());
    private final Workbench bench;
    private final BackgroundWorker worker;
    private final Map<Side, Assessment> ofWholeRuns = new EnumMap<>(Side.class);
    private List<Object> asked = List.of();

    public LaneUpdater(Workbench bench) {
        this.bench = bench;
        worker = bench.newWorker("lanes");
        bench.assessmentUpdater.results().addListener((property, was, is) -> update());
        bench.snapshot().addListener((property, was, is) -> {
            ofWholeRuns
                    .keySet()
                    .removeIf(side -> !standingLimit(was).equals(standingLimit(is))
                            || !was.recording(side).equals(is.recordings().get(side)));
            update();
        });
        update();
    }

    /** Empty until the first findings are in. */
    public ObservableValue<List<Lane>> lanes() {
        return lanes;
    }

    public ObservableValue<Boolean> busy() {
        return worker.busy();
    }

    private static Double standingLimit(ComparisonSnapshot snapshot) {
        return snapshot.source().settings(Side.A).get(Setting.STANDING_LIMIT);
    }

    private void update() {
        ComparisonSnapshot snapshot = bench.snapshot().getValue();
        if (bench.assessmentUpdater.results().getValue().isEmpty()) {
            worker.cancel();
            ofWholeRuns.clear();
            asked = List.of();
            lanes.set(List.of());
            return;
        }
        snapshot.recordings()
                .forEach((side, recording) -> bench.assessmentUpdater
                        .ofWhole(side, recording)
                        .ifPresent(result -> ofWholeRuns.put(side, result)));
        boolean comesAnyway = !ofWholeRuns.keySet().equals(snapshot.sides())
                && bench.playback.selection.get().isEmpty();
        List<Object> question = List.of(
                snapshot.recordings(),
                Map.copyOf(ofWholeRuns),
                snapshot.source().offsetNanos(Side.B));
        if (!comesAnyway && !question.equals(asked)) {
            asked = question;
            make(snapshot, Map.copyOf(ofWholeRuns));
        }
    }

    private void make(ComparisonSnapshot snapshot, Map<Side, Assessment> known) {
        worker.start(
                progress -> {
                    List<ActorLanes.Measured> sides = snapshot.sides().stream()
                            .map(side -> new ActorLanes.Measured(
                                    side,
                                    Objects.requireNonNullElseGet(
                                                    known.get(side),
                                                    () -> Assessment.of(
                                                            snapshot.source(),
                                                            side,
                                                            snapshot.recording(side),
                                                            Selection.ALL))
                                            .withOffset(snapshot.source().offsetNanos(side)),
                                    snapshot.hasMovingCamera(side)))
                            .toList();
                    return Map.entry(sides, ActorLanes.of(sides));
                },
                made -> {
                    Map<Side, Recording> shown = bench.snapshot().getValue().recordings();
                    made.getKey().stream()
                            .filter(side -> snapshot.recording(side.side()).equals(shown.get(side.side())))
                            .forEach(side -> ofWholeRuns.put(side.side(), side.assessment()));
                    lanes.set(made.getValue());
                },
                reason -> {
                    lanes.set(List.of());
                    bench.fail(reason);
                });
    }

    public void close() {
        worker.close();
    }
}
