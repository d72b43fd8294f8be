package lerpscope.ui.dialogs;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.StringProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import lerpscope.io.csv.ImportPreview;
import lerpscope.io.csv.columns.Column;
import lerpscope.ui.model.files.ColumnChoices;
import lerpscope.ui.model.files.ColumnLabels;
import lerpscope.ui.model.files.Prompts;
import lerpscope.ui.widgets.EastAsianFont;
import lerpscope.ui.widgets.Theme;
import lerpscope.ui.widgets.Widgets;

/** Shows the top of each of a file's columns, and above it a choice of what it holds. Many columns wrap into rows. */
final class ColumnsDialog {
    private static final String UNUSED = "Not used";
    private static final int COLUMNS_ACROSS = 8;
    private static final int FEWEST_ACROSS = 5;
    private static final int MOST_ROWS_IN_SIGHT = 4;
    private static final double COLUMN_WIDTH = 128;
    private static final double CHOICE_AND_HEADER_HEIGHT = 52;
    private static final double VALUE_HEIGHT = 16;
    private static final double GAP = 6;
    private static final double SCROLL_BAR_WIDTH = 16;
    private static final double STATUS_HEIGHT = 38;
    private static final PseudoClass USED = PseudoClass.getPseudoClass("used");

    private final ImportPreview preview;
    private final ColumnChoices choices;
    private final int valuesShown;

    ColumnsDialog(ImportPreview preview, Prompts.Reading suggested) {
        this.preview = preview;
        choices = new ColumnChoices(preview, suggested);
        valuesShown = preview.headers().size() > 2 * COLUMNS_ACROSS ? 3 : 5;
    }

    Optional<Prompts.Reading> ask(Window owner, String fileName) {
        ScrollPane columns = columns();
        Label status = Widgets.named("columns-status", Widgets.paragraph(""));
        status.setMinHeight(STATUS_HEIGHT);
        status.setPrefSize(0, STATUS_HEIGHT);
        status.setMaxWidth(Double.MAX_VALUE);
        status.setAlignment(Pos.TOP_LEFT);
        Node rates = Widgets.row(
                Widgets.label(ColumnChoices.FPS_LABEL),
                rateField("columns-fps", choices.fps, "The frame rate, for a file with frame numbers and no times."),
                Widgets.label(ColumnChoices.TICK_RATE_LABEL),
                rateField(
                        "columns-tick-rate", choices.tickRate, "The tick rate; leave it empty to have it worked out."));
        VBox content = new VBox(
                10,
                Widgets.label("Choose what each column holds. Familiar names are guessed.", "muted"),
                columns,
                status,
                rates);
        VBox.setVgrow(columns, Priority.ALWAYS);
        ButtonType open = new ButtonType("Open", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = Theme.dialog(owner, "Columns of " + fileName, content, open);
        // A menu's button takes Esc even while its menu is closed.
        columns.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE && !(key.getTarget() instanceof MenuButton menu && menu.isShowing())) {
                dialog.close();
            }
        });
        EastAsianFont.useIfNeeded(
                dialog.getDialogPane(),
                Stream.concat(
                        preview.headers().stream(), preview.rows().stream().flatMap(List::stream)));
        Node openButton = Widgets.named("columns-open", dialog.getDialogPane().lookupButton(open));
        Widgets.watch(
                () -> {
                    Optional<String> problem = choices.problem();
                    openButton.setDisable(problem.isPresent());
                    status.setText(problem.map(text -> "✕ " + text).orElse("✓ Ready to open." + choices.advice()));
                    status.getStyleClass().setAll("label", problem.isPresent() ? "fail-text" : "pass-text");
                },
                choices.revision(),
                choices.fps,
                choices.tickRate);
        return dialog.showAndWait().filter(open::equals).map(chosen -> choices.reading());
    }

    private static TextField rateField(String id, StringProperty text, String help) {
        TextField field = Widgets.explained(Widgets.named(id, new TextField()), help);
        field.textProperty().bindBidirectional(text);
        field.setAccessibleText(help);
        return Widgets.styled(field, "number");
    }

    private ScrollPane columns() {
        int count = preview.headers().size();
        TilePane tiles = new TilePane(GAP, GAP);
        tiles.setPrefTileWidth(COLUMN_WIDTH);
        tiles.setPrefTileHeight(CHOICE_AND_HEADER_HEIGHT + valuesShown * VALUE_HEIGHT);
        IntStream.range(0, count).mapToObj(this::column).forEach(tiles.getChildren()::add);
        ScrollPane scroller = Widgets.named("columns-preview", Widgets.scrolling(tiles));
        int across = Math.max(FEWEST_ACROSS, Math.min(COLUMNS_ACROSS, count));
        // Part of one more row shows that there is more below.
        double down = Math.min(MOST_ROWS_IN_SIGHT + 0.35, Math.ceil((double) count / across));
        scroller.setPrefSize(
                across * (COLUMN_WIDTH + GAP) + SCROLL_BAR_WIDTH, down * (tiles.getPrefTileHeight() + GAP));
        return scroller;
    }

    private Node column(int cell) {
        String header = preview.headers().get(cell);
        MenuButton choice = Widgets.explained(
                Widgets.named("column-" + cell, Widgets.growing(new MenuButton())),
                "Says what the column \"" + header + "\" holds.");
        choice.setOnShowing(showing -> choice.getItems().setAll(items(header)));
        // A mapping goes by headers, so it cannot name a column that has none.
        choice.setDisable(header.isEmpty());
        Label name = Widgets.explained(Widgets.label(header.isEmpty() ? "(no header)" : header, "card-title"), header);
        name.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        VBox column = Widgets.styled(new VBox(choice, name), "file-column");
        preview.rows().stream()
                .limit(valuesShown)
                .forEach(row -> column.getChildren()
                        .add(Widgets.label(row.get(cell).replaceAll("\\s+", " "), "muted", "small")));
        Widgets.watch(
                () -> {
                    Optional<Column> chosen = choices.columnOf(header);
                    choice.setText(chosen.map(ColumnLabels::label).orElse(UNUSED));
                    choice.setAccessibleText(header + ": " + choice.getText());
                    column.pseudoClassStateChanged(USED, chosen.isPresent());
                },
                choices.revision());
        return column;
    }

    private List<MenuItem> items(String header) {
        List<MenuItem> items = new ArrayList<>(List.of(item("unused", UNUSED, () -> choices.leaveUnused(header))));
        ColumnLabels.groups().forEach((title, columns) -> {
            Menu group = new Menu(title);
            group.setId("holds-group-" + columns.get(0).header());
            for (Column column : columns) {
                String label = ColumnLabels.label(column);
                String meaning = label.equals(column.meaning()) ? "" : "  –  " + column.meaning();
                String holder = choices.headerOf(column)
                        .map(other -> "  (now " + other + ")")
                        .orElse("");
                group.getItems()
                        .add(item(column.header(), label + meaning + holder, () -> choices.choose(header, column)));
            }
            items.add(group);
        });
        return items;
    }

    private static MenuItem item(String id, String text, Runnable action) {
        return Widgets.menuItem("holds-" + id, text, action);
    }
}
