package lerpscope.ui.widgets;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import lerpscope.ui.model.scene.NumberEntry;
import lerpscope.ui.model.scene.SceneEditor;

/** A field that takes its text on Enter or on losing the focus. Esc or a wrong value brings the old one back. */
public final class EntryField extends TextField {
    private static final double UNIT_WIDTH = 42;

    /** Holds the text that Esc returns to. */
    private final TextFormatter<String> accepted = new TextFormatter<>(TextFormatter.IDENTITY_STRING_CONVERTER, "");

    private final Supplier<String> value;
    private final Predicate<String> enter;
    private String shown = "";
    private boolean clickedInto;

    /** @param enter takes the text, and tells whether it could */
    public EntryField(String id, Supplier<String> value, Predicate<String> enter) {
        this.value = value;
        this.enter = enter;
        setId(id);
        setTextFormatter(accepted);
        setOnAction(event -> {
            if (commit()) {
                getScene().getRoot().requestFocus();
            } else {
                selectAll();
            }
        });
        focusedProperty().addListener((property, was, focused) -> {
            if (!focused) {
                commit();
            }
        });
        // The first click selects the whole value, so that typing replaces it.
        addEventFilter(MouseEvent.MOUSE_PRESSED, press -> clickedInto = !isFocused());
        addEventHandler(MouseEvent.MOUSE_CLICKED, click -> {
            if (clickedInto && getSelection().getLength() == 0) {
                selectAll();
            }
        });
        refresh();
    }

    /** A field for a number, with its unit after it. It is blank, and keeps its room, while there is no number. */
    public static HBox withUnit(SceneEditor scene, String id, Supplier<Optional<NumberEntry>> entry) {
        EntryField field = Widgets.styled(
                new EntryField(
                        id,
                        () -> entry.get().map(NumberEntry::text).orElse(""),
                        typed -> entry.get().map(number -> number.enter(typed)).orElse(true)),
                "number");
        Widgets.explained(field, "");
        Label unit = Widgets.label("", "muted", "small");
        unit.setMinWidth(UNIT_WIDTH);
        unit.setPrefWidth(UNIT_WIDTH);
        HBox row = Widgets.rigid(Widgets.row(field, unit));
        row.setSpacing(4);
        Widgets.watch(
                () -> {
                    Optional<NumberEntry> number = entry.get();
                    row.setVisible(number.isPresent());
                    field.refresh();
                    number.ifPresent(shown -> {
                        unit.setText(shown.unit());
                        field.setAccessibleText(shown.format().label() + " " + shown.unit());
                        Widgets.explainAnew(field, shown.help());
                    });
                },
                scene.inputs());
        return row;
    }

    /** A row with a label, and then such a field. */
    public static HBox labelled(SceneEditor scene, String id, String label, Supplier<Optional<NumberEntry>> entry) {
        HBox field = withUnit(scene, id, entry);
        HBox row = Widgets.row(Widgets.label(label), Widgets.gap(), field);
        // A click anywhere on the row is meant for its field.
        row.setPickOnBounds(true);
        row.setOnMouseClicked(click -> field.getChildren().get(0).requestFocus());
        Widgets.watch(() -> Widgets.show(row, field.isVisible()), field.visibleProperty());
        return row;
    }

    /** Shows the value if it has changed, and otherwise leaves alone what is being typed. */
    public void refresh() {
        if (!value.get().equals(shown)) {
            showValue();
        }
    }

    /** Takes what has been typed, and tells whether it could. */
    public boolean commit() {
        boolean taken = getText().equals(shown) || enter.test(getText());
        showValue();
        return taken;
    }

    private void showValue() {
        shown = value.get();
        accepted.setValue(shown);
        setText(shown);
    }
}
