package lerpscope.ui.stage;

import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.lanes.LaneLayout;
import lerpscope.ui.model.document.AssessmentUpdater;
import lerpscope.ui.model.lanes.LaneList;
import lerpscope.ui.model.lanes.Lanes;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.Widgets;

/** The lanes, under a header that folds and searches them and goes from fault to fault. */
final class LanePane extends VBox {
    private static final double HEADER_HEIGHT = 28;

    private final TextField search = new TextField();

    LanePane(
            ObservableValue<ComparisonSnapshot> snapshot,
            AssessmentUpdater assessments,
            Playback playback,
            FrameLoop loop,
            Lanes lanes,
            BooleanProperty shown) {
        LaneView view = new LaneView(snapshot, playback, loop, lanes.list);
        Button fold = Widgets.styled(
                Widgets.rigid(Widgets.button(
                        "fold-lanes", "", "Folds or unfolds the lanes. (Ctrl+L)", () -> shown.set(!shown.get()))),
                "lanes-title");
        Label hint = Widgets.named("lanes-hint", Widgets.growing(Widgets.label("", "muted", "small")));
        hint.visibleProperty().bind(shown);
        hint.setMinWidth(0);
        hint.setPrefWidth(0);
        HBox header = Widgets.row(
                fold,
                hint,
                step("fault-back", "◂ Fault", "Goes to the fault before. ([)", () -> lanes.faults.step(false)),
                step("fault-on", "Fault ▸", "Goes to the next fault. (])", () -> lanes.faults.step(true)),
                search(lanes.list, shown, view));
        header.setMinHeight(HEADER_HEIGHT);
        header.setPrefHeight(HEADER_HEIGHT);
        header.setPadding(new Insets(0, 0, 3, 0));
        VBox.setVgrow(view, Priority.ALWAYS);
        getChildren().addAll(header, view);
        Widgets.watch(
                () -> {
                    fold.setText((shown.get() ? "▾" : "▸") + " Actors, worst first");
                    Widgets.show(view, shown.get());
                    loop.wake();
                },
                shown);
        Widgets.watch(
                () -> hint.setText(view.pointedAt.get().isEmpty() ? usualHint(snapshot, lanes) : view.pointedAt.get()),
                view.pointedAt,
                lanes.list.rows(),
                lanes.list.search);
        Widgets.dimWhile(view, assessments.stale());
    }

    private static String usualHint(ObservableValue<ComparisonSnapshot> snapshot, Lanes lanes) {
        if (lanes.updater.lanes().getValue().isEmpty()) {
            return "They are listed once they are measured.";
        }
        if (lanes.list.rows().getValue().isEmpty()) {
            return "No actor has that in its name.";
        }
        return snapshot.getValue().sides().size() > 1
                ? "Bright bars are faults: A above B."
                : "Bright bars are faults.";
    }

    private static Button step(String id, String text, String help, Runnable action) {
        return Widgets.styled(Widgets.rigid(Widgets.button(id, text, help, action)), "tiny");
    }

    private TextField search(LaneList list, BooleanProperty shown, LaneView view) {
        Widgets.explained(
                Widgets.named("find-actor", Widgets.styled(search, "tiny")),
                "Lists only the actors with this in their name. Enter selects one, and Esc lists all. (Ctrl+F)");
        search.setPromptText("Find an actor");
        search.setAccessibleText("Find an actor");
        search.setPrefWidth(130);
        search.textProperty().bindBidirectional(list.search);
        search.textProperty().addListener((property, was, is) -> shown.set(true));
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                search.clear();
            } else if (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.DOWN) {
                if (key.getCode() == KeyCode.ENTER) {
                    list.chooseSelected();
                }
                view.requestFocus();
                key.consume();
            }
        });
        return search;
    }

    void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    double foldedHeight() {
        return HEADER_HEIGHT;
    }

    double heightOfRows(int rows) {
        return HEADER_HEIGHT + rows * LaneLayout.ROW_HEIGHT + LaneLayout.AXIS_HEIGHT;
    }
}
