package lerpscope.ui.inspect;

import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.diagnosis.advice.Advice;
import lerpscope.diagnosis.advice.Words;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.findings.FindingActions;
import lerpscope.ui.model.findings.FindingCardContent;
import lerpscope.ui.widgets.Copying;
import lerpscope.ui.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** One named cause: what became of it, what was seen, its fix, and the fix as code. */
final class FindingCard extends VBox {
    private final Workbench bench;
    private final Label status = Widgets.paragraph("", "card-title", "small");
    private final Label title = Widgets.paragraph("", "card-title");
    private final Label evidence = Widgets.paragraph("", "muted", "small");
    private final Label measures = Widgets.paragraph("", "small");
    private final Label reason = Widgets.paragraph("", "small");
    private final Label fix = Widgets.paragraph("", "small");
    private final FlowPane buttons = new FlowPane(5, 5);
    private final Button fixInB;
    private final Button report;
    private final Button showInA;
    private final Button fold;
    private FindingCardContent content;
    private boolean unfolded;

    /** Made when it is first unfolded. */
    private @Nullable AdvicePane code;

    FindingCard(Workbench bench, FindingCardContent first, boolean unfolded) {
        super(5);
        this.bench = bench;
        this.unfolded = unfolded;
        content = first;
        String id = first.id();
        setId("finding-" + id);
        getStyleClass().add("card");
        fixInB = button(
                "fix-" + id,
                "Fix in B",
                "Draws the same ticks correctly as B, beside the worst moment.",
                () -> FindingActions.fixInB(bench, content.assessment(), content.finding()));
        report = button(
                "report-" + id,
                "Report…",
                "Makes a bug report that leads with this finding.",
                () -> bench.reports.ask(content.finding().cause()));
        buttons.getChildren()
                .addAll(
                        button("show-" + id, "Show me", "Pauses on the worst moment, close up.", this::showMe),
                        fixInB,
                        button(
                                "copy-fix-" + id,
                                "Copy the fix",
                                "Copies the fix in words, and its code for the chosen engine.",
                                () -> Copying.text(
                                        bench.messages,
                                        "the fix",
                                        content.fixToCopy(bench.adviceEngine
                                                        .value()
                                                        .getValue()) + "\n")),
                        report);
        showInA = Widgets.rigid(Widgets.styled(
                Widgets.button(
                        "show-before-" + id, "Show me", "Pauses where it was worst in A, close up.", this::showMe),
                "link"));
        fold = Widgets.styled(
                Widgets.button(
                        "code-" + id,
                        "",
                        "Shows the faulty and the fixed lines, for the engine that you choose.",
                        this::toggle),
                "link");
        HBox top = Widgets.row(Widgets.named("status-" + id, status), Widgets.gap(), showInA);
        top.visibleProperty().bind(status.visibleProperty());
        top.managedProperty().bind(status.visibleProperty());
        getChildren()
                .addAll(
                        top,
                        title,
                        Widgets.named("evidence-" + id, evidence),
                        Widgets.named("measures-" + id, measures),
                        Widgets.named("reason-" + id, reason),
                        Widgets.named("advice-" + id, fix),
                        buttons,
                        fold);
        show(first);
    }

    private static Button button(String id, String text, String help, Runnable action) {
        return Widgets.styled(Widgets.button(id, text, help, action), "compact");
    }

    private void showMe() {
        FindingActions.showMe(bench, content.side(), content.assessment(), content.finding());
    }

    /** Its controls stay, so that a click or the keyboard's focus outlives new results. */
    void show(FindingCardContent shown) {
        content = shown;
        setText(status, shown.status());
        status.getStyleClass().removeAll("fail-text", "pass-text", "untested-text");
        status.getStyleClass().add(shown.needsFix() ? "fail-text" : shown.isFixed() ? "pass-text" : "untested-text");
        title.setText((shown.status().isEmpty() ? "✕ " : "") + shown.finding().title());
        title.getStyleClass().remove("fail-text");
        if (shown.status().isEmpty()) {
            title.getStyleClass().add("fail-text");
        }
        evidence.setText(shown.evidence());
        setText(measures, shown.measures());
        setText(reason, shown.reason());
        List.of(fix, buttons, fold).forEach(node -> Widgets.show(node, shown.needsFix()));
        Widgets.show(showInA, !shown.needsFix());
        Widgets.show(report, shown.side() == Side.A || shown.ofTwoRuns());
        Widgets.show(
                fixInB,
                shown.side() == Side.A
                        && !shown.ofTwoRuns()
                        && bench.source().getValue().has(Side.B));
        showAdvice();
    }

    private static void setText(Label label, String text) {
        label.setText(text);
        Widgets.show(label, !text.isEmpty());
    }

    private void toggle() {
        unfolded = !unfolded;
        showAdvice();
    }

    private void showAdvice() {
        Advice advice = content.finding().advice(bench.adviceEngine.value().getValue());
        boolean open = unfolded && content.needsFix();
        fix.setText(advice.heading() + ": " + advice.fix());
        fold.setText((open ? "▾ " : "▸ ") + "The code"
                + (advice.also().isEmpty()
                        ? ""
                        : ", and " + Words.count(advice.also().size(), "more point")));
        if (code != null) {
            Widgets.show(code, open);
            code.refresh();
        } else if (open) {
            code = AdvicePane.inCard(bench.adviceEngine, bench.messages, content.finding(), content.id());
            getChildren().add(code);
        }
    }
}
