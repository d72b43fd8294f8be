package lerpscope.ui.dialogs;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import lerpscope.ui.model.files.GameChoice;
import lerpscope.ui.model.files.Prompts;
import lerpscope.ui.widgets.Theme;
import lerpscope.ui.widgets.Widgets;

/** Asks which game to run and record. */
final class RecordGameDialog {
    private static final double FIELD_WIDTH = 380;

    private RecordGameDialog() {}

    static Optional<GameChoice> ask(Window owner, Prompts prompts, GameChoice last) {
        GridPane grid = new GridPane();
        grid.setHgap(8);
        grid.setVgap(8);
        TextField target = addRow(
                grid, "game-target", "Game", last.target(), "A Godot project, or a browser game's folder or address");
        addChooser(grid, target, () -> prompts.folder("Choose the game's folder"));
        TextField program =
                addRow(grid, "game-program", "Program", last.program(), "Godot or the browser, if it is not found");
        addChooser(grid, program, () -> prompts.fileToOpen("Choose the program"));
        TextField scene = addRow(grid, "game-scene", "Scene", last.scene(), "The main scene, or index.html");
        TextField fps = addRow(grid, "game-fps", "Frame rate", last.fps(), "Godot's own, or 144 in a browser");
        Label explanation = Widgets.paragraph(
                "The game opens, and findings appear here as you play. Nothing in it is changed. Your input is kept, so that"
                        + " Run again can repeat the play after a fix.",
                "muted");
        explanation.setPrefWidth(FIELD_WIDTH);

        ButtonType play = new ButtonType("Play and record", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = Theme.dialog(owner, "Record a game", new VBox(12, explanation, grid), play);
        explanation.setMaxWidth(Double.MAX_VALUE);
        Widgets.named("game-play", dialog.getDialogPane().lookupButton(play))
                .disableProperty()
                .bind(target.textProperty().map(String::isBlank));
        dialog.setOnShown(shown -> Platform.runLater(target::requestFocus));
        return dialog.showAndWait()
                .filter(play::equals)
                .map(chosen -> new GameChoice(
                        target.getText().strip(),
                        program.getText().strip(),
                        scene.getText().strip(),
                        fps.getText().strip()));
    }

    private static TextField addRow(GridPane grid, String id, String label, String text, String hint) {
        TextField field = Widgets.explained(Widgets.named(id, new TextField(text)), hint);
        field.setPromptText(hint);
        field.setAccessibleText(label);
        field.setPrefWidth(FIELD_WIDTH);
        grid.addRow(grid.getRowCount(), Widgets.rigid(Widgets.label(label)), field);
        return field;
    }

    private static void addChooser(GridPane grid, TextField field, Supplier<Optional<Path>> choose) {
        Button button = Widgets.button(
                field.getId() + "-choose",
                "Choose…",
                "Finds it on the disk.",
                () -> choose.get().map(Path::toString).ifPresent(field::setText));
        grid.add(Widgets.rigid(button), 2, GridPane.getRowIndex(field));
    }
}
