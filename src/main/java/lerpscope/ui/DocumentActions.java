package lerpscope.ui;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import javafx.stage.Stage;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.widgets.Action;

/** The commands that open, save, undo and quit. */
final class DocumentActions {
    private DocumentActions() {}

    static List<Action> of(Workbench bench, Documents documents, Stage stage) {
        BooleanSupplier always = () -> true;
        BooleanSupplier simulated = () -> bench.setup().isPresent();
        // What is still being typed in a field counts as a change.
        UnaryOperator<Runnable> afterTyping = action -> () -> {
            EditGestures.commitTyping(stage.getScene());
            action.run();
        };
        return List.of(
                new Action(
                        "open",
                        "Open…",
                        "Shortcut+O",
                        "Opens a recording from your game, a set-up or a bug report.",
                        always,
                        afterTyping.apply(documents::chooseAndOpen)),
                new Action(
                        "columns",
                        "Columns and tick rate…",
                        "",
                        "Reads the recording again with other columns.",
                        documents::canRemap,
                        documents::remap),
                new Action(
                        "save",
                        "Save",
                        "Shortcut+S",
                        "Saves scene, play, A and B as one set-up file.",
                        simulated,
                        afterTyping.apply(() -> documents.saving.save(() -> {}))),
                new Action(
                        "save-as",
                        "Save as…",
                        "Shortcut+Shift+S",
                        "Saves the set-up under another name.",
                        simulated,
                        afterTyping.apply(() -> documents.saving.saveAs(() -> {}))),
                new Action(
                        "quit",
                        "Quit",
                        "Shortcut+Q",
                        "Closes the window.",
                        always,
                        afterTyping.apply(() -> documents.quit(stage::close))),
                new Action(
                        "undo",
                        "Undo",
                        "Shortcut+Z",
                        "Takes back the last change to the set-up.",
                        () -> bench.document.edits.undoable().isPresent(),
                        bench.document.edits::undo),
                new Action(
                        "redo",
                        "Redo",
                        "Shortcut+Shift+Z or Shortcut+Y",
                        "Makes the change that was undone again.",
                        () -> bench.document.edits.redoable().isPresent(),
                        bench.document.edits::redo));
    }
}
