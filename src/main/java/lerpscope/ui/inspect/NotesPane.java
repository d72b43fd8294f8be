package lerpscope.ui.inspect;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import lerpscope.diagnosis.notes.Note;
import lerpscope.ui.model.messages.FlagsAsControls;
import lerpscope.ui.model.view.AdviceEngine;
import lerpscope.ui.widgets.Widgets;

/** What is not a fault, and what could not be tested, behind a fold. */
final class NotesPane extends VBox {
    private final AdviceEngine adviceEngine;
    private final Button toggle;
    private final VBox list = Widgets.column();
    private List<String> texts = List.of();
    private String whose = "";
    private boolean open;

    NotesPane(AdviceEngine adviceEngine) {
        super(6);
        this.adviceEngine = adviceEngine;
        toggle = Widgets.styled(
                Widgets.button(
                        "notes", "", "Shows what is not a fault, and what could not be tested.", () -> unfold(!open)),
                "link",
                "fold-link");
        getChildren().addAll(toggle, list);
    }

    /** The notices are what the reader said of the file. */
    void show(List<String> notices, List<Note> notes, String whose) {
        this.whose = whose;
        texts = Stream.concat(
                        notices.stream(),
                        notes.stream()
                                .map(note ->
                                        note.textWithFix(adviceEngine.value().getValue())))
                .map(FlagsAsControls::in)
                .toList();
        unfold(open);
    }

    private void unfold(boolean unfolded) {
        open = unfolded;
        toggle.setText((open ? "▾ " : "▸ ") + "Notes, and what was not tested" + whose + " (" + texts.size() + ")");
        list.getChildren()
                .setAll(texts.stream()
                        .filter(text -> open)
                        .map(text -> Widgets.paragraph(text, "muted", "small"))
                        .toList());
        Widgets.show(list, open);
        Widgets.show(this, !texts.isEmpty());
    }
}
