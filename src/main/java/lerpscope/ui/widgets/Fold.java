package lerpscope.ui.widgets;

import java.util.function.Supplier;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** A link that unfolds more. What is behind it is made when it is first unfolded. */
public final class Fold extends VBox {
    public Fold(String id, String title, String help, BooleanProperty unfolded, Supplier<Node> content) {
        super(6);
        getChildren().add(toggle(id, title, help, unfolded));
        Widgets.watch(
                () -> {
                    if (unfolded.get() && getChildren().size() == 1) {
                        getChildren().add(content.get());
                    }
                    getChildren().stream().skip(1).forEach(body -> Widgets.show(body, unfolded.get()));
                },
                unfolded);
    }

    /** The link alone, for what is laid out elsewhere. */
    public static Button toggle(String id, String title, String help, BooleanProperty unfolded) {
        Button toggle =
                Widgets.styled(Widgets.button(id, "", help, () -> unfolded.set(!unfolded.get())), "link", "fold-link");
        Widgets.watch(() -> toggle.setText((unfolded.get() ? "▾ " : "▸ ") + title), unfolded);
        return toggle;
    }
}
