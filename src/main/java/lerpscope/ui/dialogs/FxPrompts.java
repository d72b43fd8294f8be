package lerpscope.ui.dialogs;

import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import javafx.stage.Window;
import lerpscope.io.csv.ImportPreview;
import lerpscope.ui.model.files.GameChoice;
import lerpscope.ui.model.files.Prompts;
import lerpscope.ui.model.preferences.UserPreferences;
import lerpscope.ui.widgets.InputBlock;
import lerpscope.ui.widgets.Theme;
import lerpscope.ui.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** Asks with dialogs. */
public class FxPrompts implements Prompts {
    private final Window owner;
    private final UserPreferences preferences;

    public FxPrompts(Window owner, UserPreferences preferences) {
        this.owner = owner;
        this.preferences = preferences;
    }

    @Override
    public Optional<Path> fileToOpen(String title) {
        return remembered(choose(chooser(title)::showOpenDialog));
    }

    @Override
    public Optional<Path> fileToWrite(String title, String suggestedName) {
        FileChooser chooser = chooser(title);
        chooser.setInitialFileName(suggestedName);
        return remembered(choose(chooser::showSaveDialog));
    }

    @Override
    public Optional<Path> folder(String title) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(title);
        preferences.lastFolder().ifPresent(chooser::setInitialDirectory);
        return Optional.ofNullable(choose(chooser::showDialog)).map(File::toPath);
    }

    /**
     * On Linux a file dialog fixes the size of its owner and of that one's owner, which can un-maximise them. There it
     * belongs to a separate window of one pixel, with which it is raised.
     */
    private @Nullable File choose(Function<Window, @Nullable File> dialog) {
        if (!(owner instanceof Stage stage
                && stage.isMaximized()
                && System.getProperty("os.name").startsWith("Linux"))) {
            return dialog.apply(owner);
        }
        Stage standIn = new Stage(StageStyle.UNDECORATED);
        standIn.setTitle(stage.getTitle());
        standIn.setScene(new Scene(new Region(), 1, 1));
        standIn.setX(owner.getX() + owner.getWidth() / 2);
        standIn.setY(owner.getY() + owner.getHeight() / 2);
        InputBlock block = new InputBlock(standIn);
        try (block) {
            standIn.show();
            return dialog.apply(standIn);
        } finally {
            standIn.close();
        }
    }

    private FileChooser chooser(String title) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        preferences.lastFolder().ifPresent(chooser::setInitialDirectory);
        return chooser;
    }

    private Optional<Path> remembered(@Nullable File chosen) {
        Optional.ofNullable(chosen).map(File::getParentFile).ifPresent(preferences::keepFolder);
        return Optional.ofNullable(chosen).map(File::toPath);
    }

    @Override
    public boolean mayReplace(List<Path> files) {
        ButtonType replace = new ButtonType("Replace", ButtonBar.ButtonData.OTHER);
        String names =
                files.stream().map(file -> String.valueOf(file.getFileName())).collect(Collectors.joining(" and "));
        return ask("Replace files?", names + (files.size() == 1 ? " is" : " are") + " already there.", replace)
                .filter(replace::equals)
                .isPresent();
    }

    @Override
    public UnsavedChanges unsavedChanges(String documentName) {
        ButtonType save = new ButtonType("Save", ButtonBar.ButtonData.YES);
        ButtonType discard = new ButtonType("Don't save", ButtonBar.ButtonData.NO);
        return ask(
                        "Unsaved changes",
                        "Save your changes to " + documentName + "? They are lost if you don't.",
                        save,
                        discard)
                .map(Map.of(save, UnsavedChanges.SAVE, discard, UnsavedChanges.DISCARD)::get)
                .orElse(UnsavedChanges.CANCEL);
    }

    @Override
    public Overwrite overwrite(String loss) {
        ButtonType saveAs = new ButtonType("Save as…", ButtonBar.ButtonData.YES);
        ButtonType replace = new ButtonType("Replace", ButtonBar.ButtonData.NO);
        return ask("Replace the file?", loss, saveAs, replace)
                .map(Map.of(saveAs, Overwrite.SAVE_AS, replace, Overwrite.REPLACE)::get)
                .orElse(Overwrite.CANCEL);
    }

    @Override
    public SecondRecording secondRecording(String opened, String a, Optional<String> b) {
        Map<ButtonType, SecondRecording> answers = new LinkedHashMap<>();
        answers.put(
                new ButtonType(b.isEmpty() ? "Compare" : "Compare with A", ButtonBar.ButtonData.YES),
                SecondRecording.AGAINST_A);
        b.ifPresent(name ->
                answers.put(new ButtonType("Compare with B", ButtonBar.ButtonData.NO), SecondRecording.AGAINST_B));
        answers.put(new ButtonType("Open alone", ButtonBar.ButtonData.NO), SecondRecording.ALONE);
        String question = "Compare " + opened + " with "
                + b.map(name -> "A (" + a + ") or with B (" + name + ")").orElse(a)
                + "? That shows which faults are fixed in it, which are still there, which are new,"
                + " and which it does not put to the test.";
        return ask("Compare the recordings?", question, answers.keySet().toArray(ButtonType[]::new))
                .map(answers::get)
                .orElse(SecondRecording.CANCEL);
    }

    private Optional<ButtonType> ask(String title, String question, ButtonType... answers) {
        Label text = Widgets.paragraph(question);
        text.setPrefWidth(400);
        return Theme.<ButtonType>dialog(owner, title, Widgets.column(text), answers)
                .showAndWait();
    }

    @Override
    public Optional<Reading> columns(String fileName, ImportPreview preview, Reading suggested) {
        return new ColumnsDialog(preview, suggested).ask(owner, fileName);
    }

    @Override
    public Optional<GameChoice> game(GameChoice last) {
        return RecordGameDialog.ask(owner, this, last);
    }
}
