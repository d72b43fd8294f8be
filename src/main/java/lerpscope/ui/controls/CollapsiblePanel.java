package lerpscope.ui.controls;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.document.Source;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.scene.Lengths;
import lerpscope.ui.model.view.ViewState;
import lerpscope.ui.widgets.Widgets;

/** A panel that folds away to its title and a summary. Its controls are made when it is first opened. */
final class CollapsiblePanel extends VBox {
    /**
     * @param settings the panel is hidden where the source takes none of them
     */
    record Spec(
            String id,
            String title,
            String help,
            List<Setting<?>> settings,
            Function<Settings, String> summary,
            Supplier<Node> content) {}

    CollapsiblePanel(OpenDocument document, ViewState viewState, Lengths lengths, Spec spec) {
        getStyleClass().add("fold");
        Label title = Widgets.rigid(new Label());
        Label summary = Widgets.label("", "muted", "small");
        Button header = Widgets.button(
                "fold-" + spec.id,
                "",
                spec.help,
                () -> viewState.panel.set(viewState.panel.get().equals(spec.id) ? "" : spec.id));
        HBox heading = Widgets.row(title, Widgets.gap(), summary);
        heading.prefWidthProperty().bind(widthProperty().subtract(26));
        header.setGraphic(heading);
        header.setAccessibleText(spec.title);
        header.setMinWidth(0);
        VBox body = Widgets.styled(new VBox(), "fold-body");
        getChildren().addAll(Widgets.styled(Widgets.growing(header), "fold-header"), body);
        Widgets.watch(
                () -> {
                    boolean open = viewState.panel.get().equals(spec.id);
                    if (open && body.getChildren().isEmpty()) {
                        body.getChildren().add(spec.content.get());
                    }
                    Widgets.show(body, open);
                    title.setText((open ? "▾ " : "▸ ") + spec.title);
                },
                viewState.panel);
        Widgets.watch(
                () -> {
                    Source source = document.source().getValue();
                    Widgets.show(this, spec.settings.stream().anyMatch(setting -> source.takes(Side.B, setting)));
                    String a = spec.summary.apply(source.settings(Side.A));
                    String b = spec.summary.apply(source.settings(Side.B));
                    summary.setText(!source.isSimulated() ? b : a.equals(b) ? a : a + " in A, " + b + " in B");
                },
                document.source(),
                lengths.unit());
    }
}
