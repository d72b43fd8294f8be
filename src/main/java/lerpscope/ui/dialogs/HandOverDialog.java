package lerpscope.ui.dialogs;

import java.util.List;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import lerpscope.report.handover.HandOver;
import lerpscope.ui.model.background.Job;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.Theme;
import lerpscope.ui.widgets.Widgets;

/** Shows the GIF and the values of a hand-over before they are saved, of one side or of A beside B. */
public final class HandOverDialog {
    private static final double PREVIEW_WIDTH = 760;
    private static final double PREVIEW_HEIGHT = 300;

    private HandOverDialog() {}

    public static void show(Window owner, Job job, List<HandOver> choices, HandOver first, Consumer<HandOver> save) {
        ObjectProperty<HandOver> chosen = new SimpleObjectProperty<>(first);
        SegmentedControl<HandOver> choice = new SegmentedControl<>(
                "hand-over-side",
                choices,
                each -> each.sides().size() > 1
                        ? "A beside B"
                        : each.sides().get(0).name(),
                each -> "Says whose picture and values are handed over.",
                chosen::set);
        Widgets.show(choice, choices.size() > 1);
        GifView gif = Widgets.named("hand-over-gif", new GifView());
        gif.setFitWidth(PREVIEW_WIDTH);
        gif.setFitHeight(PREVIEW_HEIGHT);
        gif.setAccessibleText("The GIF that is handed over");
        Label status = Widgets.named("hand-over-status", Widgets.paragraph("", "muted"));
        StackPane picture = new StackPane(gif, status);
        picture.setMinSize(PREVIEW_WIDTH, PREVIEW_HEIGHT);
        Label values = Widgets.named("hand-over-values", Widgets.growing(Widgets.paragraph("", "code")));
        ScrollPane scroller = Widgets.scrolling(values);
        scroller.setPrefSize(PREVIEW_WIDTH, 190);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        Widgets.watch(
                () -> {
                    HandOver shown = chosen.get();
                    choice.show(shown);
                    values.setText(shown.values());
                    gif.stop();
                    status.setText("Drawing the GIF…");
                    job.start(
                            shown::gif,
                            bytes -> {
                                status.setText("");
                                gif.play(bytes);
                            },
                            error -> status.setText("✕ " + error.reason()));
                },
                chosen);

        ButtonType confirm = new ButtonType("Save…", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog =
                Theme.dialog(owner, "Hand over", Widgets.column(choice, picture, scroller), confirm);
        dialog.getDialogPane().lookupButton(confirm).setId("hand-over-save");
        boolean saves = dialog.showAndWait().filter(confirm::equals).isPresent();
        job.cancel();
        gif.stop();
        if (saves) {
            save.accept(chosen.get());
        }
    }
}
