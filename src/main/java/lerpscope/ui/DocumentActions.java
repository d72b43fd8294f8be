package lerpscope.ui;

import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.stage.Stage;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.widgets.Action;

/** The commands that open, save, undo and quit. */
final class DocumentActions {
    private DocumentActions() {}

    static List<Action> of(OpenDocument document, Documents documents, Stage stage) {
        BooleanSupplier always = () -> true;
        BooleanSupplier canSave = documents.saving::canSave;
        return List.of(
                new Action(
                        "new",
                        "New scene",
                        "Shortcut+N",
                        "Starts an empty scene with a player.",
                        always,
                        EditGestures.afterTyping(stage, documents::newScene)),
                new Action(
                        "open",
                        "Open…",
                        "Shortcut+O",
                        "Opens a recording from your game, a set-up or a bug report.",
                        always,
                        EditGestures.afterTyping(stage, documents::chooseAndOpen)),
                new Action(
                        "record-game",
                        "Record a game…",
                        "",
                        "Runs your game, and names the causes of its jitter as you play.",
                        documents.games::isIdle,
                        documents.games::chooseAndRecord),
                new Action(
                        "run-again",
                        "Run again",
                        "F5",
                        "Repeats your play in the game as it is now, and sets the two runs side by side.",
                        () -> documents.games.isIdle()
                                && documents.games.hasAPlay().getValue(),
                        documents.games::runAgain),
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
                        "Saves scene, play, A and B as one set-up file, or the hits and values of a recording's replay.",
                        canSave,
                        EditGestures.afterTyping(stage, () -> documents.saving.save(() -> {}))),
                new Action(
                        "save-as",
                        "Save as…",
                        "Shortcut+Shift+S",
                        "Saves the set-up under another name.",
                        canSave,
                        EditGestures.afterTyping(stage, () -> documents.saving.saveAs(() -> {}))),
                new Action(
                        "quit",
                        "Quit",
                        "Shortcut+Q",
                        "Closes the window.",
                        always,
                        EditGestures.afterTyping(stage, () -> documents.quit(stage::close))),
                new Action(
                        "undo",
                        "Undo",
                        "Shortcut+Z",
                        "Takes back the last change to the set-up.",
                        () -> document.edits.undoable().isPresent(),
                        document.edits::undo),
                new Action(
                        "redo",
                        "Redo",
                        "Shortcut+Shift+Z or Shortcut+Y",
                        "Makes the change that was undone again.",
                        () -> document.edits.redoable().isPresent(),
                        document.edits::redo));
    }
}
