package lerpscope.ui.dialogs;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import lerpscope.io.csv.ImportPreview;
import lerpscope.io.csv.columns.Column;
import lerpscope.io.csv.columns.ImportOptions;
import lerpscope.settings.Decimals;
import lerpscope.ui.model.Prompts;
import lerpscope.ui.widgets.EastAsianFont;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.Theme;
import lerpscope.ui.widgets.Widgets;

/** Asks which of a file's columns is which, with its first rows in sight. */
final class ColumnsDialog {
    private static final String ABSENT = "(none)";

    private static final int WIDEST_HEADER = 200;

    private enum Page {
        POSITIONS(7, "Time and position", "The columns that say when each frame was drawn, and where the actor was."),
        ROTATIONS(6, "Rotation and screen", "Angles in degrees or quaternions, pixels, and what is visible.");

        private final int rows;
        private final String title;
        private final String help;

        Page(int rows, String title, String help) {
            this.rows = rows;
            this.title = title;
            this.help = help;
        }

        List<Column> columns() {
            EnumSet<Column> ofRotations = EnumSet.range(Column.RENDER_ANGLE, Column.VISIBLE);
            return List.copyOf(this == ROTATIONS ? ofRotations : EnumSet.complementOf(ofRotations));
        }
    }

    private final ImportPreview preview;
    private final Map<Column, ComboBox<String>> choices = new EnumMap<>(Column.class);
    private final TextField fps;
    private final TextField tickRate;

    ColumnsDialog(ImportPreview preview, Prompts.Reading suggested) {
        this.preview = preview;
        for (Column column : Column.values()) {
            ComboBox<String> choice = Widgets.explained(
                    Widgets.named("column-" + column.header(), new ComboBox<>()), column.meaning() + ".");
            choice.setAccessibleText(column.header());
            choice.getItems().add(ABSENT);
            choice.getItems().addAll(preview.headers());
            String header = suggested
                    .options()
                    .columns()
                    .getOrDefault(column, preview.guessed().getOrDefault(column, ""));
            choice.setValue(header.isEmpty() ? ABSENT : header);
            choice.setPrefWidth(140);
            choices.put(column, choice);
        }
        fps = rateField(
                "columns-fps",
                suggested.options().fps(),
                "The frame rate, for a file with frame numbers and no times.");
        tickRate = rateField(
                "columns-tick-rate", suggested.tickRate(), "The tick rate; leave it empty to have it worked out.");
    }

    private static TextField rateField(String id, OptionalDouble value, String help) {
        TextField field = Widgets.explained(
                Widgets.named(id, new TextField(value.isPresent() ? Decimals.plain(value.getAsDouble()) : "")), help);
        field.setAccessibleText(help);
        return Widgets.styled(field, "number");
    }

    Optional<Prompts.Reading> ask(Window owner, String fileName) {
        Label need = Widgets.paragraph(
                "It needs a drawn position (render_x) and either time, or frame with a frame rate. With tick and sim positions it can name causes.",
                "muted");
        ButtonType open = new ButtonType("Open", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = Theme.dialog(
                owner,
                "Columns of " + fileName,
                new VBox(
                        10,
                        table(),
                        need,
                        pages(),
                        Widgets.row(Widgets.label("Frames a second"), fps, Widgets.label("Ticks a second"), tickRate)),
                open);
        EastAsianFont.useIfNeeded(
                dialog.getDialogPane(),
                Stream.concat(
                        preview.headers().stream(), preview.rows().stream().flatMap(List::stream)));
        Node openButton = Widgets.named("columns-open", dialog.getDialogPane().lookupButton(open));
        ObservableValue<?>[] inputs = Stream.concat(
                        choices.values().stream().map(ComboBox::valueProperty),
                        Stream.of(fps.textProperty(), tickRate.textProperty()))
                .toArray(ObservableValue[]::new);
        Widgets.watch(
                () -> openButton.setDisable(
                        !preview.isEnough(reading().options()) || isWrong(fps) || isWrong(tickRate)),
                inputs);
        return dialog.showAndWait().filter(open::equals).map(chosen -> reading());
    }

    /** Both pages take the room of the larger, so that the dialog keeps its size. */
    private Node pages() {
        Map<Page, Node> grids = new EnumMap<>(Page.class);
        ObjectProperty<Page> shown = new SimpleObjectProperty<>(Page.POSITIONS);
        for (Page page : Page.values()) {
            Node grid = grid(page.columns(), page.rows);
            grid.visibleProperty().bind(shown.isEqualTo(page));
            grids.put(page, grid);
        }
        SegmentedControl<Page> tabs = new SegmentedControl<>(
                "columns-page", List.of(Page.values()), page -> page.title, page -> page.help, shown::set);
        Widgets.watch(() -> tabs.show(shown.get()), shown);
        return new VBox(8, tabs, new StackPane(grids.values().toArray(Node[]::new)));
    }

    private Node grid(List<Column> columns, int rows) {
        GridPane grid = new GridPane();
        grid.setHgap(10);
        grid.setVgap(5);
        for (int index = 0; index < columns.size(); index++) {
            Column column = columns.get(index);
            grid.add(Widgets.rigid(Widgets.label(column.header())), index / rows * 2, index % rows);
            grid.add(choices.get(column), index / rows * 2 + 1, index % rows);
        }
        return grid;
    }

    private Node table() {
        TableView<List<String>> table =
                Widgets.named("columns-preview", new TableView<>(FXCollections.observableArrayList(preview.rows())));
        for (int index = 0; index < preview.headers().size(); index++) {
            int cell = index;
            TableColumn<List<String>, String> column =
                    new TableColumn<>(preview.headers().get(index));
            column.setCellValueFactory(row -> new SimpleStringProperty(
                    cell < row.getValue().size() ? row.getValue().get(cell) : ""));
            column.setSortable(false);
            column.setMinWidth(Math.min(
                    WIDEST_HEADER, Math.max(72, 24 + 9 * column.getText().length())));
            table.getColumns().add(column);
        }
        table.setAccessibleText("The file's first rows");
        table.setFixedCellSize(22);
        table.setPrefSize(740, 150);
        return table;
    }

    /** Only what differs from the guesses, so that commands stay short. */
    private Prompts.Reading reading() {
        Map<Column, String> columns = new EnumMap<>(Column.class);
        choices.forEach((column, choice) -> {
            String header = choice.getValue().equals(ABSENT) ? "" : choice.getValue();
            if (!header.equals(preview.guessed().getOrDefault(column, ""))) {
                columns.put(column, header);
            }
        });
        return new Prompts.Reading(new ImportOptions(columns, rate(fps)), rate(tickRate));
    }

    private static OptionalDouble rate(TextField field) {
        return ImportOptions.RATE
                .read(field.getText().strip())
                .map(OptionalDouble::of)
                .orElse(OptionalDouble.empty());
    }

    private static boolean isWrong(TextField field) {
        return !field.getText().isBlank() && rate(field).isEmpty();
    }
}
