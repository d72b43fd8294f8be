package lerpscope.ui.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import lerpscope.analysis.Coverage;
import lerpscope.diagnosis.Summaries;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.comparison.FindingComparison;
import lerpscope.document.Assessment;
import lerpscope.document.Source;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.findings.FindingCardContent;
import lerpscope.ui.widgets.Widgets;

/** A card for each named cause with what became of it from A to B, and the notes on what could not be tested. */
final class FindingsPane extends VBox {
    private static final double STALE_OPACITY = 0.4;

    private final Workbench bench;
    private final Label heading = Widgets.named("findings-heading", Widgets.label("", "heading"));
    private final Label working = Widgets.rigid(Widgets.label("Measuring…", "muted", "small"));
    private final Label summary = Widgets.named("findings-summary", Widgets.paragraph("", "small"));
    private final VBox body = Widgets.named("findings-body", Widgets.column());
    private final Label verdictTitle = Widgets.named("no-findings", Widgets.paragraph("", "card-title"));
    private final Label verdictDetail = Widgets.paragraph("", "muted", "small");
    private final Node verdict = Widgets.styled(Widgets.column(verdictTitle, verdictDetail), "card");
    private final NotesPane notes;
    private Map<String, FindingCard> cards = Map.of();
    private Optional<FindingComparison> comparison = Optional.empty();

    /** That of the results, which the snapshot may be ahead of. */
    private Source source;

    FindingsPane(Workbench bench) {
        super(6);
        this.bench = bench;
        source = bench.snapshot().getValue().source();
        notes = new NotesPane(bench.document, bench.adviceEngine);
        setId("findings");
        getChildren().addAll(Widgets.row(heading, Widgets.gap(), working), body);
        Widgets.watch(this::takeResults, bench.assessmentUpdater.results());
        Widgets.watch(
                this::refresh,
                bench.adviceEngine.value(),
                bench.reports.leadCause,
                bench.snapshot().map(snapshot -> snapshot.charts().actorName()));
        Widgets.watch(
                () -> {
                    boolean stale = bench.assessmentUpdater.stale().getValue();
                    body.setOpacity(stale ? STALE_OPACITY : 1);
                    working.setVisible(stale);
                },
                bench.assessmentUpdater.stale());
    }

    private void takeResults() {
        source = bench.snapshot().getValue().source();
        comparison = bench.assessmentUpdater
                .of(Side.A)
                .flatMap(a -> bench.assessmentUpdater
                        .of(Side.B)
                        .map(b -> FindingComparison.of(a.diagnosis(), b.diagnosis())));
        refresh();
    }

    private void refresh() {
        Map<Side, Assessment> results = bench.assessmentUpdater.results().getValue();
        boolean ofTwoRuns = !source.sidesShareARun();
        // What is left to do is in the later of two runs, and otherwise in A.
        Side judged = results.containsKey(Side.B) && (ofTwoRuns || !results.containsKey(Side.A)) ? Side.B : Side.A;
        heading.setText(
                (comparison.isPresent() ? "FROM A TO B" : results.isEmpty() ? "FINDINGS" : "FINDINGS, " + judged)
                        + (bench.playback.selection.get().isPresent() ? ", IN RANGE" : ""));
        List<Node> nodes = new ArrayList<>();
        summary.setText(summaryText(results, ofTwoRuns, judged));
        if (!summary.getText().isEmpty()) {
            nodes.add(summary);
        }
        Optional<Cause> lead = bench.reports.leadCause.get();
        updateCards(
                FindingCardContent.all(
                                results,
                                comparison,
                                ofTwoRuns,
                                bench.snapshot().getValue().charts().actorName())
                        .stream()
                        .sorted(Comparator.comparing(
                                card -> !lead.equals(Optional.of(card.finding().cause()))))
                        .toList());
        Assessment assessment = results.get(judged);
        if (assessment != null && assessment.diagnosis().findings().isEmpty()) {
            describeNoFindings(
                    assessment.diagnosis().measures().coverage(), ofTwoRuns || !cards.isEmpty() ? " in " + judged : "");
            nodes.add(verdict);
        }
        nodes.addAll(cards.values());
        if (assessment != null) {
            notes.show(source.side(judged).notices(), assessment.diagnosis().notes(), ofTwoRuns ? " on " + judged : "");
            nodes.add(notes);
        }
        if (!body.getChildren().equals(nodes)) {
            body.getChildren().setAll(nodes);
        }
    }

    private String summaryText(Map<Side, Assessment> results, boolean ofTwoRuns, Side judged) {
        if (ofTwoRuns
                && results.size() == 1
                && bench.snapshot().getValue().sides().size() == 2) {
            return judged.other() + " has no frame in the range.";
        }
        return comparison
                .filter(each -> ofTwoRuns && each.all().size() > 1)
                .map(FindingComparison::summary)
                .orElse("");
    }

    private void updateCards(List<FindingCardContent> contents) {
        // The code of the one fault that is left pushes no other out of sight.
        boolean unfolds = comparison.isPresent()
                && !source.sidesShareARun()
                && contents.stream().filter(content -> !content.isFixed()).count() == 1;
        Map<String, FindingCard> kept = new LinkedHashMap<>();
        for (FindingCardContent content : contents) {
            FindingCard card = cards.get(content.id());
            if (card == null) {
                card = new FindingCard(bench, content, unfolds);
            } else {
                card.show(content);
            }
            kept.put(content.id(), card);
        }
        cards = kept;
    }

    private void describeNoFindings(Coverage coverage, String where) {
        Optional<String> advice = coverage.advice();
        verdictTitle.setText((advice.isEmpty() ? "✓ No fault shows" : "– Inconclusive") + where);
        verdictTitle.getStyleClass().remove("pass-text");
        if (advice.isEmpty()) {
            verdictTitle.getStyleClass().add("pass-text");
        }
        verdictDetail.setText(Stream.of(
                        Stream.of(Summaries.judged(coverage)),
                        coverage.gaps().stream()
                                .filter(gap -> advice.isPresent())
                                .map(Summaries::notJudged),
                        advice.stream())
                .flatMap(Function.identity())
                .collect(Collectors.joining(" ")));
    }
}
