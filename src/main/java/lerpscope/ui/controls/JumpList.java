package lerpscope.ui.controls;

import java.util.List;
import java.util.OptionalInt;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.presentation.blend.Jump;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import lerpscope.ui.model.scene.Lengths;
import lerpscope.ui.model.tuning.TeleportTuning;
import lerpscope.ui.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** Each blink, dash and floor load, and what A and B make of it. */
final class JumpList extends ListView<TeleportTuning.Row> {
    private final ObservableValue<ComparisonSnapshot> snapshot;
    private final Lengths lengths;

    JumpList(ObservableValue<ComparisonSnapshot> snapshot, Lengths lengths, TeleportTuning tuning) {
        this.snapshot = snapshot;
        this.lengths = lengths;
        Widgets.explained(
                Widgets.named("jumps", this), "Each jump and what A and B make of it; click one to go there.");
        setAccessibleText("Jumps");
        setPlaceholder(Widgets.label("No jumps", "muted"));
        setPrefHeight(116);
        setFixedCellSize(38);
        setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(TeleportTuning.@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                setPrefWidth(0);
                setGraphic(row == null || empty ? null : describe(row));
            }
        });
        getSelectionModel().selectedItemProperty().addListener((property, was, row) -> {
            if (row != null) {
                tuning.goTo(row.jump().actor(), OptionalInt.of(row.jump().tick()));
            }
        });
        Widgets.watch(
                () -> {
                    // A selection that outlived its row would pause playback on every change.
                    getSelectionModel().clearSelection();
                    getItems()
                            .setAll(tuning.review()
                                    .getValue()
                                    .map(TeleportTuning.Review::rows)
                                    .orElse(List.of()));
                    refresh();
                },
                tuning.review());
    }

    private Node describe(TeleportTuning.Row row) {
        List<Side> sides = TeleportTuning.sides(snapshot.getValue());
        Jump jump = row.jump();
        HBox outcomes = Widgets.row();
        boolean alike =
                sides.size() > 1 && row.on(Side.A).cut() == row.on(Side.B).cut();
        for (Side side : alike ? List.of(Side.A) : sides) {
            boolean right = row.on(side).isRight();
            outcomes.getChildren()
                    .add(Widgets.label(
                            (alike ? "A and B" : side.name())
                                    + (right ? " ✓ " : " ✕ ")
                                    + row.on(side).outcome(),
                            "small",
                            right ? "pass-text" : "fail-text"));
        }
        return new VBox(
                Widgets.label(
                        Decimals.fixed(row.seconds(), 1) + " s " + jump.actor() + ": "
                                + jump.type().words() + " "
                                + lengths.unit().getValue().number(jump.unitsPerTick()) + " a tick",
                        "small"),
                outcomes);
    }
}
