package lerpscope.ui.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import javafx.util.StringConverter;
import lerpscope.diagnosis.advice.Advice;
import lerpscope.diagnosis.advice.CodeChange;
import lerpscope.diagnosis.advice.Fix;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.recording.Engine;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.view.AdviceEngine;
import lerpscope.ui.widgets.Copying;
import lerpscope.ui.widgets.Theme;
import lerpscope.ui.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** A cause as code, for the chosen engine: the faulty lines, and the fixed ones to copy. */
public final class AdvicePane extends VBox {
    private static final double WIDE_WIDTH = 1120;
    private static final double WIDE_HEIGHT = 480;
    private static final double WIDE_SPACE_PIXELS = 7;
    private static final double CARD_SPACE_PIXELS = 3;

    private final AdviceEngine adviceEngine;
    private final Messages messages;

    private final Function<Engine, List<Fix>> fixesFor;
    private final String id;
    private final boolean wide;
    private final ComboBox<Engine> engines;
    private final VBox body = Widgets.column();
    private List<Object> shown = List.of();

    private AdvicePane(
            AdviceEngine adviceEngine,
            Messages messages,
            String title,
            Function<Engine, List<Fix>> fixesFor,
            String id,
            boolean wide) {
        super(6);
        this.adviceEngine = adviceEngine;
        this.messages = messages;

        this.fixesFor = fixesFor;
        this.id = id;
        this.wide = wide;
        engines = engineChoice("engine-" + id, adviceEngine.value().getValue());
        engines.valueProperty().addListener((property, was, is) -> {
            adviceEngine.choose(is);
            if (wide) {
                refresh();
            }
        });
        HBox top = Widgets.row(engines);
        if (!wide) {
            Widgets.growing(engines);
            top.getChildren()
                    .add(Widgets.rigid(Widgets.button(
                            "widen-" + id,
                            "Wide…",
                            "Shows the faulty and the fixed lines side by side.",
                            () -> openWide(getScene().getWindow(), adviceEngine, messages, title, fixesFor))));
        }
        getChildren().addAll(top, body);
        refresh();
    }

    public static ComboBox<Engine> engineChoice(String id, Engine first) {
        ComboBox<Engine> engines = Widgets.named(id, new ComboBox<>());
        engines.getItems().setAll(Engine.values());
        engines.setConverter(new EngineTitles());
        engines.setValue(first);
        engines.setAccessibleText("Engine");
        return Widgets.explained(engines, "The engine in whose terms every fix is given.");
    }

    /** For a card, which gives the fix itself and has room for one column. */
    static AdvicePane inCard(AdviceEngine adviceEngine, Messages messages, Supplier<Finding> finding, String id) {
        return new AdvicePane(
                adviceEngine,
                messages,
                finding.get().title(),
                engine -> finding.get().fixes(engine),
                id,
                false);
    }

    /** Call when the engine may have changed. */
    void refresh() {
        engines.setValue(adviceEngine.value().getValue());
        List<Fix> fixes = fixesFor.apply(engines.getValue());
        if (!shown.equals(List.of(engines.getValue(), fixes))) {
            shown = List.of(engines.getValue(), fixes);
            body.getChildren().clear();
            for (int index = 0; index < fixes.size(); index++) {
                body.getChildren().addAll(nodesOf(fixes.get(index), index == 0 ? id : id + "-fix-" + index));
            }
        }
    }

    private List<Node> nodesOf(Fix fix, String fixId) {
        Advice advice = fix.advice();
        String size = wide ? "label" : "small";
        List<Node> nodes = new ArrayList<>();
        if (wide) {
            nodes.add(Widgets.paragraph(advice.heading() + ": " + advice.fix(), "card-title"));
        }
        fix.places().forEach(place -> nodes.add(Widgets.paragraph(place, "card-title", size)));
        if (advice.engine() != engines.getValue() && !advice.code().isEmpty()) {
            nodes.add(Widgets.paragraph("In plain code:", "muted", size));
        }
        for (int index = 0; index < advice.code().size(); index++) {
            CodeChange change = advice.code().get(index);
            if (!change.where().isEmpty()) {
                nodes.add(Widgets.paragraph(change.where(), "card-title", size));
            }
            nodes.add(faultyAndFixed(change, fixId + "-" + index));
        }
        // In a card the points are so tall that they would push the code out of sight.
        nodes.addAll(
                wide ? 1 : nodes.size(),
                advice.also().stream()
                        .map(text -> Widgets.paragraph("• " + text, size))
                        .toList());
        if (wide && !advice.sources().isEmpty()) {
            nodes.add(Widgets.paragraph("Sources: " + String.join(". ", advice.sources()) + ".", "muted", "small"));
        }
        return nodes;
    }

    /** Opens a dialog with the faulty and the fixed lines side by side. */
    public static void openWide(
            Window owner,
            AdviceEngine adviceEngine,
            Messages messages,
            String title,
            Function<Engine, List<Fix>> fixesFor) {
        AdvicePane pane = new AdvicePane(adviceEngine, messages, title, fixesFor, "wide", true);
        ScrollPane scroller = Widgets.scrolling(pane);
        scroller.setPrefSize(WIDE_WIDTH, WIDE_HEIGHT);
        Theme.dialog(owner, title, scroller).show();
    }

    private Node faultyAndFixed(CodeChange change, String id) {
        Button copy = Widgets.styled(
                Widgets.button(
                        "copy-" + id,
                        "Copy",
                        "Copies the fixed lines.",
                        () -> Copying.text(messages, "the fixed lines", change.fixed() + "\n")),
                "link");
        Node faulty = block(
                Widgets.row(Widgets.label("✕ Faulty", "small", "fail-text")),
                Widgets.named("faulty-" + id, lines(change.faulty(), change.fixed(), "fail-text")));
        Node fixed = block(
                Widgets.row(Widgets.label("✓ Fixed", "small", "pass-text"), Widgets.gap(), copy),
                Widgets.named("fixed-" + id, lines(change.fixed(), change.faulty(), "pass-text")));
        if (!wide) {
            return Widgets.column(faulty, fixed);
        }
        GridPane grid = new GridPane();
        ColumnConstraints half = new ColumnConstraints();
        half.setPercentWidth(50);
        grid.getColumnConstraints().addAll(half, half);
        grid.setHgap(10);
        grid.addRow(0, faulty, fixed);
        return grid;
    }

    private static Node block(Node heading, Node lines) {
        VBox.setVgrow(lines, Priority.ALWAYS);
        return new VBox(2, heading, lines);
    }

    /** What differs from the other version stands out. A long line wraps, and keeps its indent. */
    private Node lines(String code, String other, String changedStyle) {
        List<String> own = code.lines().toList();
        List<String> others = other.lines().toList();
        boolean onlyReordered = own.size() == others.size() && others.containsAll(own);
        VBox box = Widgets.styled(new VBox(), "code");
        for (int index = 0; index < own.size(); index++) {
            String line = own.get(index).replace("\t", "    ");
            boolean same = onlyReordered ? others.get(index).equals(own.get(index)) : others.contains(own.get(index));
            Label label = Widgets.paragraph(line.strip(), same ? "muted" : changedStyle);
            int spaces = line.length() - line.stripLeading().length();
            VBox.setMargin(label, new Insets(0, 0, 0, spaces * (wide ? WIDE_SPACE_PIXELS : CARD_SPACE_PIXELS)));
            box.getChildren().add(label);
        }
        return box;
    }

    private static final class EngineTitles extends StringConverter<Engine> {
        @Override
        public String toString(@Nullable Engine engine) {
            return engine == null ? "" : engine == Engine.PLAIN ? "Plain code" : engine.title();
        }

        @Override
        public Engine fromString(String title) {
            throw new UnsupportedOperationException("The list cannot be typed into.");
        }
    }
}
