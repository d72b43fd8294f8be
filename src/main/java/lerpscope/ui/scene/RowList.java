package lerpscope.ui.scene;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import javafx.css.PseudoClass;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.ui.widgets.Widgets;

/**
 * A scrolling list whose rows hold controls. Unlike a ListView's cells, a row always stands for the same place in the
 * list, so a field keeps its focus and a drag goes on while the list changes.
 */
final class RowList extends ScrollPane {
    private static final double ROW_HEIGHT = 29;
    private static final PseudoClass SELECTED = PseudoClass.getPseudoClass("selected");

    private static final PseudoClass FITS = PseudoClass.getPseudoClass("fits");

    record Row(HBox node, Runnable refresh, Runnable select) {}

    private final VBox column = new VBox();
    private final List<Row> rows = new ArrayList<>();
    private final IntFunction<Row> newRow;
    private int selected = -1;
    private boolean pressed;

    RowList(String id, double leastRowsInSight, IntFunction<Row> newRow) {
        this.newRow = newRow;
        setId(id);
        getStyleClass().add("row-list");
        setContent(column);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        // A bar that came and went would shift the rows' fields.
        setVbarPolicy(ScrollBarPolicy.ALWAYS);
        setMinHeight(Math.rint(leastRowsInSight * ROW_HEIGHT));
        setPrefHeight(getMinHeight());
        setFocusTraversable(true);
        addEventFilter(MouseEvent.MOUSE_PRESSED, press -> pressed = true);
        addEventFilter(MouseEvent.MOUSE_RELEASED, release -> pressed = false);
        heightProperty().addListener((property, was, is) -> bringIntoSight());
        Widgets.watch(
                () -> pseudoClassStateChanged(FITS, column.getHeight() <= getHeight()),
                heightProperty(),
                column.heightProperty());
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            int next = selected + (key.getCode() == KeyCode.UP ? -1 : key.getCode() == KeyCode.DOWN ? 1 : 0);
            if (next != selected && next >= 0 && next < column.getChildren().size()) {
                requestFocus();
                rows.get(next).select().run();
                key.consume();
            }
        });
    }

    void show(int count, int selectedIndex) {
        while (rows.size() < count) {
            rows.add(prepared(newRow.apply(rows.size())));
        }
        column.getChildren()
                .remove(
                        Math.min(count, column.getChildren().size()),
                        column.getChildren().size());
        for (int index = 0; index < count; index++) {
            Row row = rows.get(index);
            if (index == column.getChildren().size()) {
                column.getChildren().add(row.node());
            }
            row.node().pseudoClassStateChanged(SELECTED, index == selectedIndex);
            row.refresh().run();
        }
        if (selectedIndex != selected) {
            selected = selectedIndex;
            if (!pressed) {
                bringIntoSight();
            }
        }
    }

    private static Row prepared(Row row) {
        row.node().getStyleClass().add("list-row");
        row.node().setMinHeight(ROW_HEIGHT);
        row.node().setPrefHeight(ROW_HEIGHT);
        row.node().setOnMousePressed(press -> row.select().run());
        return row;
    }

    /** The place in the list that is at a height in the window, which may be past either end. */
    int indexAt(double sceneY) {
        return (int) Math.floor(column.sceneToLocal(0, sceneY).getY() / ROW_HEIGHT);
    }

    private void bringIntoSight() {
        double sight = getHeight();
        double hidden = column.getChildren().size() * ROW_HEIGHT - sight;
        if (hidden > 0 && sight > 0 && selected >= 0) {
            // The pane keeps its offset in pixels when its content grows, so it must know the new height first.
            layout();
            double top = Math.min(getVvalue() * hidden, selected * ROW_HEIGHT);
            setVvalue(Math.max(top, (selected + 1) * ROW_HEIGHT - sight) / hidden);
        }
    }
}
