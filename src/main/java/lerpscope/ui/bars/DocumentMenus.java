package lerpscope.ui.bars;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SeparatorMenuItem;
import lerpscope.document.SideCaptions;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.ui.model.document.Edits;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.widgets.Action;
import lerpscope.ui.widgets.Widgets;

/** The menus whose items depend on what has been opened and edited. */
final class DocumentMenus {
    private DocumentMenus() {}

    /** Undo and Redo say what they would change. */
    static void nameTheChanges(Menu edit, Edits edits) {
        edit.addEventHandler(
                Menu.ON_SHOWING,
                showing -> edit.getItems().forEach(item -> {
                    if (item.getUserData() instanceof Action action) {
                        Optional<String> change = switch (action.id()) {
                            case "undo" -> edits.undoable();
                            case "redo" -> edits.redoable();
                            default -> Optional.empty();
                        };
                        item.setText(action.withKey(action.title()
                                + change.map(words -> " " + words).orElse("")));
                    }
                }));
    }

    /** A submenu that is filled each time its parent opens. */
    static Menu recent(Menu parent, Documents documents) {
        Menu recent = new Menu("Open recent");
        recent.setId("menu-recent");
        parent.addEventHandler(Menu.ON_SHOWING, showing -> {
            if (parent.equals(showing.getTarget())) {
                List<MenuItem> files = recentItems(documents, "menu-recent-");
                MenuItem clear = new MenuItem(files.isEmpty() ? "No files yet" : "Clear this list");
                clear.setDisable(files.isEmpty());
                clear.setOnAction(event -> documents.recentFiles.clear());
                recent.getItems().setAll(files);
                recent.getItems().add(clear);
            }
        });
        return recent;
    }

    /** Shows the name of what is open, and lists the built-in scenarios and the recent files. */
    static MenuButton scenarioButton(OpenDocument document, Messages messages, Documents documents) {
        MenuButton button = Widgets.explained(
                Widgets.named("scenario", new MenuButton()), "Opens a built-in scenario or a recent file.");
        button.setAccessibleText("Scenario");
        button.setMnemonicParsing(false);
        // The end of the text holds the mark of unsaved changes.
        button.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        button.textProperty().bind(documents.saving.title());
        Widgets.watch(
                () -> button.setPrefWidth(document.source().getValue().sidesShareARun() ? 220 : 420),
                document.source());
        List<MenuItem> builtIn = BuiltInScenarios.NAMES.stream()
                .map(name -> builtInItem(name, document, messages, documents))
                .toList();
        button.getItems().setAll(builtIn);
        button.setOnShowing(showing -> {
            List<MenuItem> files = recentItems(documents, "scenario-recent-");
            button.getItems().retainAll(builtIn);
            if (!files.isEmpty()) {
                button.getItems().add(new SeparatorMenuItem());
                button.getItems().addAll(files);
            }
        });
        return button;
    }

    private static MenuItem builtInItem(String name, OpenDocument document, Messages messages, Documents documents) {
        MenuItem item = new MenuItem(SideCaptions.label(name));
        item.setId("scenario-" + name);
        item.setOnAction(event -> documents.openBuiltIn(
                name,
                () -> document.setup()
                        .ifPresent(setup -> messages.tell(setup.scenario().about()))));
        return item;
    }

    private static List<MenuItem> recentItems(Documents documents, String idPrefix) {
        List<MenuItem> items = new ArrayList<>();
        for (Path file : documents.recentFiles.list()) {
            items.add(Widgets.menuItem(
                    idPrefix + items.size(),
                    file.getFileName() + "   (" + file.getParent() + ")",
                    () -> documents.open(file)));
        }
        return items;
    }
}
