package lerpscope.ui.controls;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.document.source.GameRecording;
import lerpscope.document.source.Source;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.widgets.Parts;

/** A panel that folds away to its title and a summary. Its controls are made when it is first opened. */
final class Fold extends VBox {
    /**
     * @param settings the fold is hidden where the subject takes none of them
     */
    record Spec(
            String id,
            String title,
            String help,
            List<Setting<?>> settings,
            Function<Settings, String> summary,
            Supplier<Node> content) {}

    Fold(Workbench bench, Spec spec) {
        getStyleClass().add("fold");
        Label title = Parts.rigid(new Label());
        Label summary = Parts.label("", "muted", "small");
        Button header = Parts.button(
                "fold-" + spec.id,
                "",
                spec.help,
                () -> bench.panel.set(bench.panel.get().equals(spec.id) ? "" : spec.id));
        HBox heading = Parts.row(title, Parts.gap(), summary);
        heading.prefWidthProperty().bind(widthProperty().subtract(26));
        header.setGraphic(heading);
        header.setAccessibleText(spec.title);
        header.setMinWidth(0);
        VBox body = Parts.styled(new VBox(), "fold-body");
        getChildren().addAll(Parts.styled(Parts.growing(header), "fold-header"), body);
        Parts.watch(
                () -> {
                    boolean open = bench.panel.get().equals(spec.id);
                    if (open && body.getChildren().isEmpty()) {
                        body.getChildren().add(spec.content.get());
                    }
                    Parts.show(body, open);
                    title.setText((open ? "▾ " : "▸ ") + spec.title);
                },
                bench.panel);
        Parts.watch(
                () -> {
                    Source source = bench.source().getValue();
                    Parts.show(this, spec.settings.stream().anyMatch(setting -> source.takes(Side.B, setting)));
                    String a = spec.summary.apply(source.settings(Side.A));
                    String b = spec.summary.apply(source.settings(Side.B));
                    summary.setText(source instanceof GameRecording ? b : a.equals(b) ? a : "A " + a + " · B " + b);
                },
                bench.source());
    }
}
