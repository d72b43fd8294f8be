package lerpscope.ui.inspect;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import lerpscope.analysis.Coverage;
import lerpscope.analysis.Verdict;
import lerpscope.diagnosis.Diagnosis;
import lerpscope.diagnosis.Summaries;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.comparison.FindingComparison;
import lerpscope.document.Assessment;
import lerpscope.document.GameRecording;
import lerpscope.document.SideCaptions;
import lerpscope.document.Source;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.findings.FindingCardContent;
import lerpscope.ui.model.findings.FindingsInView;
import lerpscope.ui.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** A card for each named cause with what became of it from A to B, and the notes on what could not be tested. */
final class FindingsPane extends VBox {
    private static final double STALE_OPACITY = 0.4;

    private final Workbench bench;
    private final Label heading = Widgets.named("findings-heading", Widgets.paragraph(""));
    private final Label working = Widgets.rigid(Widgets.label("Measuring…", "muted", "small"));
    private final Label summary = Widgets.named("findings-summary", Widgets.paragraph("", "small"));
    private final VBox body = Widgets.named("findings-body", Widgets.column());
    private final Label verdictTitle = Widgets.named("no-findings", Widgets.paragraph("", "card-title"));
    private final Label verdictDetail = Widgets.paragraph("", "muted", "small");
    private final Node verdict = Widgets.styled(Widgets.column(verdictTitle, verdictDetail), "card");
    private final NotesPane notes;
    private Map<String, FindingCard> cards = Map.of();

    FindingsPane(Workbench bench) {
        super(6);
        this.bench = bench;

        notes = new NotesPane(bench.adviceEngine);
        setId("findings");
        getChildren().addAll(Widgets.row(heading, Widgets.gap(), working), body);
        Widgets.watch(this::refresh, bench.findings.listing(), bench.adviceEngine.value());
        Widgets.watch(
                () -> {
                    boolean stale = bench.assessmentUpdater.stale().getValue();
                    body.setOpacity(stale ? STALE_OPACITY : 1);
                    working.setVisible(stale);
                },
                bench.assessmentUpdater.stale());
    }

    private void refresh() {
        FindingsInView.Listing listing = bench.findings.listing().getValue();
        Source source = listing.source();
        boolean ofTwoRuns = !source.sidesShareARun();
        Side judged = listing.judged();
        Assessment assessment = listing.results().get(judged);
        showVerdict(assessment, source instanceof GameRecording ? "" : judged + " ");
        List<Node> nodes = new ArrayList<>();
        summary.setText(summaryText(listing, ofTwoRuns));
        if (!summary.getText().isEmpty()) {
            nodes.add(summary);
        }
        updateCards(listing);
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

    private void showVerdict(@Nullable Assessment assessment, String whose) {
        heading.setVisible(assessment != null);
        if (assessment != null) {
            Diagnosis diagnosis = assessment.diagnosis();
            String words = switch (diagnosis.verdict()) {
                case PASS -> "passes";
                case FAIL -> "fails: " + Words.count(diagnosis.findings().size(), "fault");
                case INCONCLUSIVE -> whose.isEmpty() ? "inconclusive" : "is inconclusive";
            };
            boolean fails = diagnosis.verdict() == Verdict.FAIL;
            boolean passes = diagnosis.verdict() == Verdict.PASS;
            heading.setText((fails ? "✕ " : passes ? "✓ " : "– ")
                    + (whose.isEmpty() ? SideCaptions.label(words) : whose + words)
                    + (bench.playback.selection.get().isPresent() ? ", in the range" : ""));
            heading.getStyleClass().setAll("label", "chip", fails ? "fail" : passes ? "pass" : "hidden");
        }
    }

    private String summaryText(FindingsInView.Listing listing, boolean ofTwoRuns) {
        if (ofTwoRuns
                && listing.results().size() == 1
                && bench.snapshot().getValue().sides().size() == 2) {
            return listing.judged().other() + " has no frame in the range.";
        }
        return listing.comparison()
                .filter(each -> ofTwoRuns && each.all().size() > 1)
                .map(FindingComparison::summary)
                .orElse("");
    }

    private void updateCards(FindingsInView.Listing listing) {
        Map<String, FindingCard> kept = new LinkedHashMap<>();
        for (FindingCardContent content : listing.cards()) {
            FindingCard card =
                    Objects.requireNonNullElseGet(cards.get(content.id()), () -> new FindingCard(bench, content));
            card.show(content, listing.unfolded().map(FindingCardContent::id).equals(Optional.of(content.id())));
            kept.put(content.id(), card);
        }
        cards = kept;
    }

    private void describeNoFindings(Coverage coverage, String where) {
        Optional<String> advice = coverage.advice();
        verdictTitle.setText((advice.isEmpty() ? "✓ No fault shows" : "Too little could be checked") + where);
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
