package lerpscope.ui.inspect;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import lerpscope.diagnosis.advice.Advice;
import lerpscope.diagnosis.advice.Fix;
import lerpscope.diagnosis.advice.Words;
import lerpscope.settings.Side;
import lerpscope.ui.model.FindingActions;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.findings.FindingCardContent;
import lerpscope.ui.widgets.Copying;
import lerpscope.ui.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** One named cause. Folded, it gives its name and who shows it; unfolded, what is seen, why, and the fix. */
final class FindingCard extends VBox {
    private final Workbench bench;
    private final Label status = Widgets.paragraph("", "card-title", "small");
    private final Button title;
    private final Label seen = Widgets.paragraph("");
    private final Label why = Widgets.paragraph("", "small");
    private final Label fixHeading = Widgets.label("", "heading");
    private final VBox details;
    private final Label evidence = Widgets.paragraph("", "muted", "small");
    private final Label measures = Widgets.paragraph("", "small");
    private final Label reason = Widgets.paragraph("", "small");
    private final Label fix = Widgets.paragraph("", "small");
    private final FlowPane buttons = new FlowPane(5, 5);
    private final Button fixInB;
    private final Button report;

    private final Button fold;
    private FindingCardContent content;
    private boolean showsCode;

    /** Made when it is first unfolded. */
    private @Nullable AdvicePane code;

    FindingCard(Workbench bench, FindingCardContent first) {
        super(5);
        this.bench = bench;

        content = first;
        String id = first.id();
        setId("finding-" + id);
        getStyleClass().add("card");
        fixInB = button(
                "fix-" + id,
                "Fix in B",
                "Draws the same ticks correctly as B, and loops the two together.",
                () -> FindingActions.fixInB(bench, content.assessment(), content.finding()));
        report = button(
                "report-" + id,
                "Report…",
                "Makes a bug report that leads with this finding.",
                () -> bench.reports.ask(content.finding().cause()));
        buttons.getChildren()
                .addAll(
                        button("show-" + id, "Show me", "Loops a typical stretch of it, close up.", this::showMe),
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
        title = Widgets.styled(
                Widgets.button(
                        "title-" + id, "", "Unfolds this finding, and loops a typical stretch of it.", this::showMe),
                "link",
                "finding-title");
        title.setWrapText(true);
        title.setMinHeight(USE_PREF_SIZE);
        fold = Widgets.styled(
                Widgets.button(
                        "code-" + id,
                        "",
                        "Shows the faulty and the fixed lines, for the engine that you choose.",
                        this::toggle),
                "link");
        details = Widgets.column(
                Widgets.label("WHY", "heading"),
                Widgets.named("why-" + id, why),
                Widgets.named("fix-heading-" + id, fixHeading),
                Widgets.named("advice-" + id, fix),
                fold,
                buttons);
        getChildren()
                .addAll(
                        Widgets.named("status-" + id, status),
                        title,
                        Widgets.named("seen-" + id, seen),
                        Widgets.named("evidence-" + id, evidence),
                        Widgets.named("measures-" + id, measures),
                        Widgets.named("reason-" + id, reason),
                        details);
        setOnMouseClicked(click -> {
            if (!details.isVisible()) {
                showMe();
            }
        });
    }

    private static Button button(String id, String text, String help, Runnable action) {
        return Widgets.styled(Widgets.button(id, text, help, action), "compact");
    }

    private void showMe() {
        FindingActions.showMe(bench, content.side(), content.assessment(), content.finding());
    }

    /** Its controls stay, so that a click or the keyboard's focus outlives new results. */
    void show(FindingCardContent shown, boolean unfolded) {
        content = shown;
        setText(status, shown.status());
        status.getStyleClass().removeAll("fail-text", "pass-text", "untested-text");
        status.getStyleClass().add(shown.needsFix() ? "fail-text" : shown.isFixed() ? "pass-text" : "untested-text");
        title.setText(shown.finding().title());
        setText(seen, unfolded && shown.needsFix() ? shown.seen() : "");
        why.setText(shown.why());
        pseudoClassStateChanged(PseudoClass.getPseudoClass("unfolded"), unfolded && shown.needsFix());
        evidence.setText(shown.evidence());
        setText(measures, shown.measures());
        setText(reason, shown.reason());
        Widgets.show(details, unfolded && shown.needsFix());
        Widgets.show(report, shown.side() == Side.A || shown.ofTwoRuns());
        Widgets.show(
                fixInB,
                shown.side() == Side.A
                        && !shown.isGoneInB()
                        && FindingActions.canFixInB(bench.source().getValue(), shown.finding()));
        showAdvice();
    }

    private static void setText(Label label, String text) {
        label.setText(text);
        Widgets.show(label, !text.isEmpty());
    }

    private void toggle() {
        showsCode = !showsCode;
        showAdvice();
    }

    private void showAdvice() {
        List<Fix> fixes = content.finding().fixes(bench.adviceEngine.value().getValue());
        Advice advice = fixes.get(0).advice();
        fixHeading.setText(advice.heading().toUpperCase(Locale.ROOT));
        fix.setText(fixes.stream()
                .flatMap(each -> Stream.concat(
                        Stream.of(each.advice().fix()), each.places().stream().map(place -> "→ " + place)))
                .collect(Collectors.joining("\n")));
        fold.setText((showsCode ? "▾ " : "▸ ") + "The code"
                + (advice.also().isEmpty()
                        ? ""
                        : ", and " + Words.count(advice.also().size(), "more point")));
        if (code != null) {
            Widgets.show(code, showsCode);
            code.refresh();
        } else if (showsCode) {
            code = AdvicePane.inCard(bench.adviceEngine, bench.messages, () -> content.finding(), content.id());
            details.getChildren().add(code);
        }
    }
}
