package lerpscope.ui.stage;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.settings.Domain;
import lerpscope.settings.Side;
import lerpscope.ui.model.document.AssessmentUpdater;
import lerpscope.ui.model.findings.VerdictChip;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.Widgets;

/** One side's verdicts, always on one line. Where they do not fit, the least urgent go behind a count. */
final class ChipRow extends Region {
    private static final double GAP = 4;
    private static final double COUNT_WIDTH = 30;
    private static final double HEIGHT = 24;

    private static final List<VerdictChip.State> LEAST_URGENT_FIRST = List.of(
            VerdictChip.State.PASS, VerdictChip.State.UNMEASURED, VerdictChip.State.HIDDEN, VerdictChip.State.FAIL);

    private static final VerdictChip OUT_OF_RANGE = new VerdictChip(
            "out-of-range",
            "This side has no frame in the selected range.",
            VerdictChip.State.UNMEASURED,
            "No frame in the range");

    private final Side side;
    private final Map<VerdictChip, Label> labels = new LinkedHashMap<>();
    private final Label count;

    ChipRow(ObservableValue<ComparisonSnapshot> snapshot, AssessmentUpdater assessments, Playback playback, Side side) {
        this.side = side;
        String word = Domain.Choice.word(side);
        setId("chips-" + word);
        count = Widgets.explained(Widgets.named("more-chips-" + word, Widgets.label("", "chip", "count")), "");
        setMinSize(0, HEIGHT);
        setPrefSize(0, HEIGHT);
        setMaxHeight(HEIGHT);
        Widgets.watch(
                () -> {
                    labels.clear();
                    chipsOf(snapshot, assessments, playback, side).forEach(chip -> labels.put(chip, label(chip)));
                    getChildren().setAll(labels.values());
                    getChildren().add(count);
                },
                assessments.failure(),
                assessments.results(),
                snapshot.map(shown -> shown.charts().actorName()));
        Widgets.dimWhile(this, assessments.stale());
    }

    private static List<VerdictChip> chipsOf(
            ObservableValue<ComparisonSnapshot> snapshot, AssessmentUpdater assessments, Playback playback, Side side) {
        boolean outOfRange = !assessments.results().getValue().isEmpty()
                && playback.selection.get().isPresent();
        return assessments
                .of(side)
                .map(assessment -> VerdictChip.all(
                        snapshot.getValue().source(),
                        side,
                        assessment,
                        snapshot.getValue().charts().actorName()))
                .orElseGet(() -> List.of(
                        outOfRange
                                ? OUT_OF_RANGE
                                : VerdictChip.withoutMeasures(
                                        assessments.failure().getValue())));
    }

    private Label label(VerdictChip chip) {
        String id = chip.id() + "-" + Domain.Choice.word(side);
        Label label = Widgets.label(chip.text(), "chip", Domain.Choice.word(chip.state()));

        label.setAccessibleText(side + ": " + chip.text());
        return Widgets.explained(Widgets.named("chip-" + id, label), chip.help());
    }

    private double widthOf(VerdictChip chip) {
        return snapSizeX(requireNonNull(labels.get(chip)).prefWidth(-1));
    }

    private List<VerdictChip> leftOut() {
        List<VerdictChip> candidates = new ArrayList<>(labels.keySet());
        Collections.reverse(candidates);
        candidates.sort(Comparator.comparingInt(chip -> LEAST_URGENT_FIRST.indexOf(chip.state())));
        double needed =
                candidates.stream().mapToDouble(chip -> widthOf(chip) + GAP).sum() - GAP;
        int dropped = 0;
        while (dropped < candidates.size() - 1 && needed + (dropped > 0 ? GAP + COUNT_WIDTH : 0) > getWidth()) {
            needed -= widthOf(candidates.get(dropped++)) + GAP;
        }
        return candidates.subList(0, dropped);
    }

    @Override
    protected void layoutChildren() {
        List<VerdictChip> leftOut = leftOut();
        double left = 0;
        for (Map.Entry<VerdictChip, Label> chip : labels.entrySet()) {
            chip.getValue().setVisible(!leftOut.contains(chip.getKey()));
            if (chip.getValue().isVisible()) {
                chip.getValue().resizeRelocate(left, 0, widthOf(chip.getKey()), HEIGHT);
                left += widthOf(chip.getKey()) + GAP;
            }
        }
        count.setVisible(!leftOut.isEmpty());
        count.setText("+" + leftOut.size());
        Widgets.explainAnew(count, leftOut.stream().map(VerdictChip::text).collect(Collectors.joining("\n")));
        count.resizeRelocate(left, 0, COUNT_WIDTH, HEIGHT);
    }
}
