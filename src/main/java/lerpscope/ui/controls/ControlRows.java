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
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.widgets.SettingBinding;
import lerpscope.ui.widgets.Widgets;

/** The kinds of row that the collapsible panels are made of. */
final class ControlRows {
    private ControlRows() {}

    /** A heading that says which side the controls under it set. */
    static Node heading(String title, String scope) {
        return Widgets.row(
                Widgets.label(title.toUpperCase(Locale.ROOT), "heading"),
                Widgets.gap(),
                Widgets.label(scope, "muted", "small"));
    }

    static Node field(OpenDocument document, Messages messages, String label, Setting<Double> setting) {
        return onlyIfTaken(
                document,
                setting,
                Widgets.row(
                        Widgets.label(label),
                        Widgets.gap(),
                        SettingBinding.of(document, messages, setting).field()));
    }

    /** Two fields that read as one phrase, such as "Dash 27 in 150 ms". */
    static Node pair(
            OpenDocument document,
            Messages messages,
            String label,
            Setting<Double> first,
            String between,
            Setting<Double> second,
            String unit) {
        HBox row = Widgets.row(
                Widgets.label(label),
                Widgets.gap(),
                SettingBinding.of(document, messages, first).field(),
                Widgets.rigid(Widgets.label(between, "muted", "small")),
                SettingBinding.of(document, messages, second).field(),
                Widgets.rigid(Widgets.label(unit, "muted", "small")));
        row.setSpacing(4);
        return row;
    }

    /** Hides a node while its setting makes no difference to the source. */
    static Node onlyIfTaken(OpenDocument document, Setting<?> setting, Node node) {
        Widgets.watch(() -> Widgets.show(node, document.source().getValue().takes(Side.B, setting)), document.source());
        return node;
    }

    /** One row for A and one for B, each behind its badge. */
    static Node eachSide(OpenDocument document, Setting<?> setting, Function<Side, Node> controls) {
        VBox rows = Widgets.column();
        for (Side side : Side.values()) {
            Node control = controls.apply(side);
            HBox.setHgrow(control, Priority.ALWAYS);
            Node row = Widgets.styled(Widgets.row(Widgets.badge(side), control), Widgets.sideClass(side));
            Widgets.watch(
                    () -> Widgets.show(row, document.source().getValue().takes(side, setting)), document.source());
            rows.getChildren().add(row);
        }
        return rows;
    }

    static <T> Node segments(OpenDocument document, Messages messages, Setting<T> setting, List<T> values) {
        return eachSide(
                document,
                setting,
                side -> SettingBinding.of(document, messages, setting, side).segments(values));
    }

    static Function<Side, Node> toggles(OpenDocument document, Messages messages, Setting<Boolean> setting) {
        return side -> SettingBinding.toggle(SettingBinding.of(document, messages, setting, side));
    }

    static Function<Side, Node> fields(OpenDocument document, Messages messages, Setting<Double> setting) {
        return side -> SettingBinding.of(document, messages, setting, side).field();
    }
}
