package lerpscope.ui.controls;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.widgets.Knob;
import lerpscope.ui.widgets.Parts;

/** The kinds of row that the folds are made of. */
final class Rows {
    private Rows() {}

    /** A heading that says which side the controls under it set. */
    static Node heading(String title, String scope) {
        return Parts.row(
                Parts.label(title.toUpperCase(Locale.ROOT), "heading"),
                Parts.gap(),
                Parts.label(scope, "muted", "small"));
    }

    static Node field(Workbench bench, String label, Setting<Double> setting) {
        return onlyIfTaken(
                bench,
                setting,
                Parts.row(
                        Parts.label(label), Parts.gap(), Knob.of(bench, setting).field()));
    }

    /** Two fields that read as one phrase, such as "Dash 27 in 150 ms". */
    static Node pair(
            Workbench bench, String label, Setting<Double> first, String between, Setting<Double> second, String unit) {
        HBox row = Parts.row(
                Parts.label(label),
                Parts.gap(),
                Knob.of(bench, first).field(),
                Parts.rigid(Parts.label(between, "muted", "small")),
                Knob.of(bench, second).field(),
                Parts.rigid(Parts.label(unit, "muted", "small")));
        row.setSpacing(4);
        return row;
    }

    /** Hides a node while its setting makes no difference to the subject. */
    static Node onlyIfTaken(Workbench bench, Setting<?> setting, Node node) {
        Parts.watch(() -> Parts.show(node, bench.source().getValue().takes(Side.B, setting)), bench.source());
        return node;
    }

    /** One row for A and one for B, each behind its badge. */
    static Node eachSide(Workbench bench, Setting<?> setting, Function<Side, Node> controls) {
        VBox rows = Parts.column();
        for (Side side : Side.values()) {
            Node control = controls.apply(side);
            HBox.setHgrow(control, Priority.ALWAYS);
            Node row = Parts.styled(Parts.row(Parts.badge(side), control), Parts.sideClass(side));
            Parts.watch(() -> Parts.show(row, bench.source().getValue().takes(side, setting)), bench.source());
            rows.getChildren().add(row);
        }
        return rows;
    }

    static <T> Node segments(Workbench bench, Setting<T> setting, List<T> values) {
        return eachSide(bench, setting, side -> Knob.of(bench, setting, side).segments(values));
    }

    static Function<Side, Node> toggles(Workbench bench, Setting<Boolean> setting) {
        return side -> Knob.toggle(Knob.of(bench, setting, side));
    }

    static Function<Side, Node> fields(Workbench bench, Setting<Double> setting) {
        return side -> Knob.of(bench, setting, side).field();
    }
}
