package lerpscope.ui.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.analysis.Coverage;
import lerpscope.diagnosis.Summaries;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.ranking.Finding;
import lerpscope.document.source.Assessment;
import lerpscope.document.source.GameRecording;
import lerpscope.document.source.Source;
import lerpscope.settings.Domain;
import lerpscope.settings.Side;
import lerpscope.ui.model.FindingActions;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.widgets.Widgets;

/** A card for each named cause, and the notes on what could not be tested. */
final class FindingsPane extends VBox {
    private static final int NAMES_SHOWN = 3;

    private final Workbench bench;
    private final BooleanProperty notesOpen = new SimpleBooleanProperty();

    FindingsPane(Workbench bench) {
        super(6);
        this.bench = bench;
        setId("findings");
        Widgets.watch(
                () -> notesOpen.set(bench.setup().isEmpty()), bench.source().map(Source::name));
        Widgets.watch(this::refresh, bench.assessmentUpdater.results(), notesOpen);
    }

    private void refresh() {
        List<Node> nodes = new ArrayList<>();
        for (Side side : Side.values()) {
            bench.assessmentUpdater
                    .of(side)
                    .filter(assessment ->
                            side == Side.A || !assessment.diagnosis().findings().isEmpty())
                    .ifPresent(assessment -> {
                        nodes.add(Widgets.label(
                                "FINDINGS, " + side
                                        + (bench.playback.selection.get().isPresent() ? ", IN THE RANGE" : ""),
                                "heading"));
                        assessment
                                .diagnosis()
                                .findings()
                                .forEach(finding -> nodes.add(card(side, assessment, finding)));
                        if (assessment.diagnosis().findings().isEmpty()) {
                            nodes.add(
                                    noFindings(assessment.diagnosis().measures().coverage()));
                        }
                    });
        }
        bench.assessmentUpdater
                .of(Side.A)
                .ifPresentOrElse(
                        assessment -> nodes.addAll(notes(assessment)),
                        () -> nodes.add(Widgets.label("FINDINGS", "heading")));
        getChildren().setAll(nodes);
    }

    private static Node noFindings(Coverage coverage) {
        Optional<String> advice = coverage.advice();
        String detail = Stream.of(
                        Stream.of(Summaries.judged(coverage)),
                        coverage.gaps().stream()
                                .filter(gap -> advice.isPresent())
                                .map(Summaries::notJudged),
                        advice.stream())
                .flatMap(Function.identity())
                .collect(Collectors.joining(" "));
        return Widgets.styled(
                Widgets.column(
                        advice.isEmpty()
                                ? Widgets.label("✓ No fault shows", "card-title", "pass-text")
                                : Widgets.label("– Inconclusive", "card-title"),
                        Widgets.paragraph(detail, "muted", "small")),
                "card");
    }

    private Node card(Side side, Assessment assessment, Finding finding) {
        String id = finding.cause().id() + "-" + Domain.Choice.word(side);
        List<String> actors = finding.actors();
        String names = Words.some(actors, NAMES_SHOWN);
        HBox buttons = Widgets.row(Widgets.growing(Widgets.button(
                "show-" + id,
                "Show me",
                "Pauses on the worst moment, close up.",
                () -> FindingActions.showMe(bench, assessment, finding))));
        if (side == Side.A && bench.source().getValue().has(Side.B)) {
            buttons.getChildren()
                    .add(Widgets.growing(Widgets.button(
                            "fix-" + id,
                            "Fix in B",
                            "Draws the same ticks correctly as B, beside the worst moment.",
                            () -> FindingActions.fixInB(bench, assessment, finding))));
        }
        return Widgets.named(
                "finding-" + id,
                Widgets.styled(
                        Widgets.column(
                                Widgets.paragraph("✕ " + finding.cause().title(), "card-title", "fail-text"),
                                Widgets.paragraph(
                                        finding.evidence() + " Seen " + (actors.size() > 1 ? "in " + names + ", " : "")
                                                + "at "
                                                + Summaries.when(
                                                        finding,
                                                        assessment.measured().timeline()) + ".",
                                        "muted",
                                        "small"),
                                Widgets.paragraph("Fix: " + finding.cause().fix(), "small"),
                                buttons),
                        "card"));
    }

    private List<Node> notes(Assessment assessment) {
        List<String> notes = new ArrayList<>(
                bench.snapshot().getValue().source() instanceof GameRecording game ? game.notices() : List.of());
        assessment.diagnosis().notes().forEach(note -> notes.add(note.text()));
        if (notes.isEmpty()) {
            return List.of();
        }
        Button toggle = Widgets.button(
                "notes",
                (notesOpen.get() ? "▾ " : "▸ ") + notes.size() + (notes.size() == 1 ? " note" : " notes"),
                "Shows what is not a fault, and what could not be tested.",
                () -> notesOpen.set(!notesOpen.get()));
        return Stream.<Node>concat(
                        Stream.of(Widgets.styled(toggle, "link")),
                        notes.stream()
                                .filter(note -> notesOpen.get())
                                .map(note -> Widgets.paragraph(note, "muted", "small")))
                .toList();
    }
}
