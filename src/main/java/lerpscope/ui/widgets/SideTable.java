package lerpscope.ui.widgets;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import lerpscope.ui.model.findings.ReadoutRow;

/** Rows with a label and a column for each of A and B. */
public final class SideTable extends GridPane {
    private static final double FONT_SIZE = 12.5;
    private static final double LEAST_FONT_SIZE = 8.5;

    /** As a fraction of the font's size, in the widest of the usual fonts. */
    private static final double DIGIT_WIDTH = 0.62;

    private final Map<String, List<Label>> cells = new HashMap<>();
    private final String id;
    private int rows = 1;
    private List<ReadoutRow> shown = List.of();

    /** The label column takes the given part of the width, in percent. */
    public SideTable(String id, double labelPercent) {
        this.id = id;
        getStyleClass().add("side-table");
        widthProperty().addListener((property, was, is) -> show(shown));
        for (double percent : new double[] {labelPercent, (100 - labelPercent) / 2, (100 - labelPercent) / 2}) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(percent);
            column.setHalignment(getColumnConstraints().isEmpty() ? HPos.LEFT : HPos.RIGHT);
            getColumnConstraints().add(column);
        }
        for (Side side : Side.values()) {
            add(Widgets.label(side.name(), "column-head", Widgets.sideClass(side)), column(side), 0);
        }
    }

    private static int column(Side side) {
        return side == Side.A ? 1 : 2;
    }

    /** Puts a title beside the heads of the columns. It may run into the spare room of A's. */
    public SideTable headed(Node title) {
        add(title, 0, 0, 2, 1);
        return this;
    }

    public SideTable controls(String label, Function<Side, Node> control) {
        add(Widgets.label(label), 0, rows);
        for (Side side : Side.values()) {
            add(Widgets.styled(control.apply(side), Widgets.sideClass(side)), column(side), rows);
        }
        rows++;
        return this;
    }

    /** Adds the rows the first time, and only rewrites their text after that. */
    public void show(List<ReadoutRow> readouts) {
        shown = readouts;
        for (int index = 0; index < readouts.size(); index++) {
            List<Label> labels = cells.computeIfAbsent(id + "-" + index, this::addReadout);
            labels.get(0).setText(readouts.get(index).label());
            for (Side side : Side.values()) {
                showWhole(labels.get(column(side)), readouts.get(index).value().apply(side));
            }
        }
    }

    /** A number too long for its column is set smaller, and only past that loses its decimals. */
    private void showWhole(Label cell, String number) {
        double room = getWidth() * getColumnConstraints().get(1).getPercentWidth() / 100 - 4;
        int mostDigits = (int) (room / (DIGIT_WIDTH * LEAST_FONT_SIZE));
        int point = number.indexOf('.');
        String text = room > 0 && number.length() > mostDigits && point > 0 && number.matches("-?\\d+\\.\\d+")
                ? Decimals.fixed(Double.parseDouble(number), Math.max(0, mostDigits - point - 1))
                : number;
        double size = Math.floor(2 * room / (DIGIT_WIDTH * Math.max(1, text.length()))) / 2;
        cell.setText(text);
        cell.setStyle(room <= 0 || size >= FONT_SIZE ? "" : "-fx-font-size: " + Math.max(LEAST_FONT_SIZE, size) + "px");
    }

    private List<Label> addReadout(String rowId) {
        List<Label> labels = List.of(
                Widgets.label("", "muted"),
                Widgets.named(rowId + "-a", new Label()),
                Widgets.named(rowId + "-b", new Label()));
        addRow(rows++, labels.toArray(Node[]::new));
        return labels;
    }
}
