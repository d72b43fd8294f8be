package lerpscope.ui.model.findings;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.diagnosis.comparison.FindingComparison;
import lerpscope.document.Assessment;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.GameRecording;
import lerpscope.document.LayerSpeeds;
import lerpscope.document.Source;
import lerpscope.paint.chart.LayersPainter;
import lerpscope.settings.Side;
import lerpscope.ui.model.document.AssessmentUpdater;
import lerpscope.ui.model.view.FeelFraming;
import lerpscope.ui.model.view.ViewState;

/** The findings as the window lists them, and the one of them that is unfolded and charted. */
public final class FindingsInView {
    /**
     * What is listed.
     *
     * @param source that of the results, which the snapshot may be ahead of
     * @param judged the side that the verdict is of: the later of two runs, and otherwise A
     * @param comparison from A to B, where both are measured
     */
    public record Listing(
            Source source,
            Map<Side, Assessment> results,
            Side judged,
            Optional<FindingComparison> comparison,
            List<FindingCardContent> cards,
            Optional<FindingCardContent> unfolded) {}

    private final ObjectProperty<Listing> listing;
    private final ObjectProperty<Optional<LayersPainter.Chart>> layers = new SimpleObjectProperty<>(Optional.empty());
    private final ObservableValue<ComparisonSnapshot> snapshot;

    private final ViewState view;
    private final FeelFraming sides;

    public FindingsInView(
            ObservableValue<ComparisonSnapshot> snapshot,
            AssessmentUpdater assessments,
            ViewState view,
            FeelFraming sides) {
        this.snapshot = snapshot;

        this.view = view;
        this.sides = sides;
        listing = new SimpleObjectProperty<>(new Listing(
                snapshot.getValue().source(), Map.of(), Side.A, Optional.empty(), List.of(), Optional.empty()));
        assessments
                .results()
                .addListener((property, was, is) -> list(snapshot.getValue().source(), is, compared(is)));
        for (ObservableValue<?> input : List.of(snapshot, view.finding, sides.large)) {
            input.addListener(
                    (property, was, is) -> list(listing.get().source, listing.get().results, listing.get().comparison));
        }
    }

    public ObservableValue<Listing> listing() {
        return listing;
    }

    /** For a game's recording, while the selected actor shows the unfolded finding. */
    public ObservableValue<Optional<LayersPainter.Chart>> layers() {
        return layers;
    }

    private static Optional<FindingComparison> compared(Map<Side, Assessment> results) {
        Assessment a = results.get(Side.A);
        Assessment b = results.get(Side.B);
        return a == null || b == null
                ? Optional.empty()
                : Optional.of(FindingComparison.of(a.diagnosis(), b.diagnosis()));
    }

    private void list(Source source, Map<Side, Assessment> results, Optional<FindingComparison> comparison) {
        boolean ofTwoRuns = !source.sidesShareARun();
        // A replay that is out of sight is no concern of the user's.
        boolean hidesReplay = source instanceof GameRecording && !sides.shows(Side.B) && results.containsKey(Side.A);
        List<FindingCardContent> cards = FindingCardContent.all(
                hidesReplay ? Map.of(Side.A, requireNonNull(results.get(Side.A))) : results,
                comparison.filter(any -> !hidesReplay),
                ofTwoRuns,
                snapshot.getValue().charts().actorName());
        Optional<FindingCardContent> unfolded = cards.stream()
                .filter(card ->
                        view.finding.get().equals(Optional.of(card.finding().cause())))
                .findFirst()
                .or(() -> cards.stream().min(Comparator.comparing(card -> !card.needsFix())));
        Side judged = results.containsKey(Side.B) && (ofTwoRuns || !results.containsKey(Side.A)) ? Side.B : Side.A;
        listing.set(new Listing(source, results, judged, comparison, cards, unfolded));
        layers.set(unfolded.filter(card ->
                        !source.isSimulated() && !snapshot.getValue().source().isSimulated())
                .flatMap(card -> LayerSpeeds.of(snapshot.getValue(), card.side(), card.assessment(), card.finding())));
    }
}
