package lerpscope.ui.stage;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.text.Text;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.GameRecording;
import lerpscope.document.RecordingPair;
import lerpscope.document.SideCaptions;
import lerpscope.document.Source;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.Side;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.files.SideActions;
import lerpscope.ui.model.scene.Lengths;
import lerpscope.ui.widgets.EntryField;
import lerpscope.ui.widgets.Widgets;

/** What a side shows, as a menu that changes it. Beside the second of two recordings is the field that shifts it. */
final class SideTitle extends HBox {
    private static final double WHOLE_TITLE_WIDTH = 300;

    private final OpenDocument document;
    private final ObservableValue<ComparisonSnapshot> snapshot;
    private final Lengths lengths;
    private final Documents documents;
    private final SideActions sides;
    private final Side side;
    private final MenuButton menu = new MenuButton();

    SideTitle(
            OpenDocument document,
            ObservableValue<ComparisonSnapshot> snapshot,
            Lengths lengths,
            Documents documents,
            Side side) {
        super(6);
        this.document = document;
        this.snapshot = snapshot;
        this.lengths = lengths;
        this.documents = documents;
        this.side = side;
        sides = documents.sides;
        setAlignment(Pos.CENTER_LEFT);
        menu.setMnemonicParsing(false);
        menu.setMinWidth(48);
        Widgets.explained(Widgets.styled(Widgets.named("title-" + Domain.Choice.word(side), menu), "side-title"), "");
        getChildren().add(menu);
        Widgets.watch(
                () -> {
                    // It is made when first needed, to keep the start quick.
                    if (side == Side.B
                            && sides.pair().isPresent()
                            && getChildren().size() == 1) {
                        getChildren().add(shiftField());
                    }
                },
                document.source());
        Widgets.watch(this::showTitle, lengths.unit(), snapshot);
        menu.setOnShowing(showing -> menu.getItems().setAll(items()));
        // A menu without items does not open.
        menu.getItems().add(new SeparatorMenuItem());
    }

    private void showTitle() {
        String title = SideCaptions.title(
                snapshot.getValue().source(), side, lengths.unit().getValue());
        if (!title.equals(menu.getText())) {
            menu.setText(title);
            // The files of two runs mostly differ at their ends, and two sets of settings at their starts.
            menu.setTextOverrun(sides.pair().isPresent() ? OverrunStyle.LEADING_ELLIPSIS : OverrunStyle.ELLIPSIS);
            Widgets.explainAnew(menu, title + ". Choose what " + side + " shows.");
        }
    }

    private List<MenuItem> items() {
        Source source = document.source().getValue();
        List<MenuItem> items = new ArrayList<>(List.of(wholeTitle(), new SeparatorMenuItem()));
        if (source.isSimulated()) {
            items.add(item("open", "Open a recording…", documents::chooseAndOpen));
            items.add(item("compare", "Compare two recordings…", documents::chooseAndCompare));
        } else {
            items.add(item("open", "Open a recording as " + side + "…", () -> sides.chooseFor(side)));
            // A recording that cannot be replayed has no B, and so no menu of B's.
            if (side == Side.A && source.game(Side.B).isEmpty()) {
                items.add(item("compare", "Compare with another recording…", () -> sides.chooseFor(Side.B)));
            }
        }
        if (sides.canRemap(side)) {
            items.add(item("columns", "Columns and tick rate…", () -> sides.remap(side)));
        }
        if (sides.canSwap()) {
            items.add(item("swap", "Swap A and B", sides::swap));
        }
        if (sides.pair().isPresent()) {
            if (side == Side.B) {
                items.add(item("start", "Start B at the playhead", sides::startAtPlayhead));
            }
            items.add(new SeparatorMenuItem());
            for (Side kept : Side.values()) {
                GameRecording game = source.game(kept).orElseThrow();
                items.add(item(
                        "replay-" + Domain.Choice.word(kept),
                        "Show " + game.fileName() + (game.replay() == null ? " alone" : " beside its replay"),
                        () -> sides.showWithReplay(kept)));
            }
        }
        return items;
    }

    /** The button cuts a long title short, so its menu starts with all of it. */
    private MenuItem wholeTitle() {
        Text text = Widgets.named(
                "whole-title-" + Domain.Choice.word(side), Widgets.styled(new Text(menu.getText()), "whole-title"));
        text.setWrappingWidth(WHOLE_TITLE_WIDTH);
        return new CustomMenuItem(text);
    }

    private MenuItem item(String id, String text, Runnable action) {
        return Widgets.menuItem("side-" + Domain.Choice.word(side) + "-" + id, text, action);
    }

    private Node shiftField() {
        ObservableValue<String> shift = document.source()
                .map(source -> source instanceof RecordingPair pair ? Decimals.upTo(pair.shiftSeconds(), 3) : "");
        EntryField field = Widgets.explained(
                Widgets.styled(new EntryField("shift", shift::getValue, sides::enterShift), "number"),
                "Shows B this many seconds later, to line the two runs up. At 0 they start together. The up and down keys shift it by a frame.");
        field.setAccessibleText("Shift of B, in seconds");
        field.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN) {
                field.commit();
                sides.nudge(key.getCode() == KeyCode.UP ? 1 : -1);
                key.consume();
            }
        });
        Node row = Widgets.rigid(
                Widgets.row(Widgets.label("Shift", "muted", "small"), field, Widgets.label("s", "muted", "small")));
        Widgets.watch(
                () -> {
                    field.refresh();
                    Widgets.show(row, !shift.getValue().isEmpty());
                },
                shift);
        return row;
    }
}
