package lerpscope.ui.scene;

import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.simulation.world.ScriptStep;
import lerpscope.simulation.world.ScriptStep.Verb;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.scene.SceneEditor;
import lerpscope.ui.model.scene.ScriptEditor;
import lerpscope.ui.widgets.EntryField;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.Widgets;

/** The selected actor's steps, each with its main value, over the buttons that add, move and remove one. */
final class StepList extends VBox {
    private static final double LEAST_ROWS_IN_SIGHT = 3.5;
    private static final List<Verb> MENU_ORDER = List.of(
            Verb.WALK,
            Verb.WAIT,
            Verb.ATTACK,
            Verb.BLINK,
            Verb.DASH,
            Verb.CHASE,
            Verb.SHOOT,
            Verb.WANDER,
            Verb.TURN,
            Verb.LOAD,
            Verb.DIE);

    private final SceneEditor scene;

    private final ScriptEditor script;
    private final RowList rows;

    StepList(OpenDocument document, SceneEditor scene) {
        super(5);

        this.scene = scene;

        script = scene.script;
        rows = new RowList("scene-steps", LEAST_ROWS_IN_SIGHT, this::row);
        Label empty = Widgets.paragraph("", "muted", "small");
        empty.setMouseTransparent(true);
        StackPane list = new StackPane(rows, empty);
        VBox.setVgrow(list, Priority.ALWAYS);

        MenuButton add = addMenu();
        Button up = Widgets.button(
                "step-up", "↑", "Moves the selected step up.", () -> script.moveTo(script.selectedIndex() - 1));
        Button down = Widgets.button(
                "step-down", "↓", "Moves the selected step down.", () -> script.moveTo(script.selectedIndex() + 1));
        up.setAccessibleText("Move up");
        down.setAccessibleText("Move down");
        Button remove = Widgets.button("step-remove", "Remove", "Removes the selected step.", script::remove);
        CheckBox repeats = Widgets.explained(
                Widgets.named("actor-repeats", new CheckBox("Repeats")), "Whether it starts over after its last step.");
        repeats.setOnAction(event -> script.setRepeating(repeats.isSelected()));
        Button removeTake =
                Widgets.styled(Widgets.button("take-remove", "Remove the take", "", scene::removeTake), "link");

        getChildren()
                .addAll(
                        Widgets.row(Widgets.rigid(repeats), Widgets.gap(), removeTake),
                        list,
                        Widgets.row(
                                Widgets.growing(add), Widgets.rigid(up), Widgets.rigid(down), Widgets.rigid(remove)),
                        new StepDetails(document, scene));
        Widgets.watch(
                () -> {
                    int count = script.steps().size();
                    int selected = script.selectedIndex();
                    Optional<ActorDefinition> attached = scene.actor().filter(ActorDefinition::isAttached);
                    rows.show(count, selected);
                    empty.setVisible(count == 0);
                    empty.setText(attached.map(actor -> "It moves with " + actor.parent() + ".")
                            .orElse("No steps: it stands still."));
                    add.setDisable(attached.isPresent());
                    repeats.setDisable(attached.isPresent());
                    repeats.setSelected(
                            scene.actor().filter(ActorDefinition::repeats).isPresent());
                    up.setDisable(selected <= 0);
                    down.setDisable(selected < 0 || selected >= count - 1);
                    remove.setDisable(selected < 0);
                    showTake(removeTake);
                },
                document.source(),
                scene.selected(),
                script.selection());
    }

    private void showTake(Button removeTake) {
        Optional<Double> start = scene.takeStartSeconds();
        removeTake.setVisible(start.isPresent());

        start.ifPresent(seconds -> Widgets.explainAnew(
                removeTake,
                "From " + Decimals.upTo(seconds, 2)
                        + " s the player does what you played by hand. This puts it back on its steps."));
    }

    private MenuButton addMenu() {
        MenuButton menu = Widgets.explained(
                Widgets.named("step-add", new MenuButton("+ Step")),
                "Adds a step after the selected one, or else at the end.");
        for (Verb verb : MENU_ORDER) {
            String id = "step-add-" + Domain.Choice.word(verb);
            String title = verb == Verb.ATTACK ? "Light attack" : ScriptEditor.title(verb);
            menu.getItems().add(Widgets.menuItem(id, title, () -> script.add(verb, false)));
            if (verb == Verb.ATTACK) {
                menu.getItems().add(Widgets.menuItem(id + "-heavy", "Heavy attack", () -> script.add(verb, true)));
            }
        }
        return menu;
    }

    private RowList.Row row(int index) {
        Label handle = Widgets.rigid(Widgets.label("≡", "muted"));
        handle.setCursor(Cursor.V_RESIZE);
        Label title = Widgets.growing(Widgets.named("step-" + index, new Label()));
        HBox number = EntryField.withUnit(scene, "step-value-" + index, () -> script.mainEntry(index));
        number.managedProperty().bind(number.visibleProperty());
        SegmentedControl<Boolean> weight = Widgets.rigid(new SegmentedControl<>(
                "step-weight-" + index,
                List.of(false, true),
                heavy -> heavy ? "heavy" : "light",
                heavy -> heavy ? "A heavy hit, which knocks further and can kill." : "A light hit.",
                heavy -> script.setHeavy(index, heavy)));
        weight.setPrefWidth(100);
        HBox row = Widgets.row(handle, title, number, weight);
        row.setSpacing(4);
        for (Node control : List.of(number, weight)) {
            control.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> script.select(index));
            control.focusWithinProperty().addListener((property, was, focused) -> {
                if (focused) {
                    script.select(index);
                }
            });
            control.addEventHandler(MouseEvent.MOUSE_DRAGGED, MouseEvent::consume);
        }
        row.setOnMouseDragged(drag -> {
            script.moveTo(rows.indexAt(drag.getSceneY()));
            drag.consume();
        });
        Runnable refresh = () -> {
            ScriptStep step = script.steps().get(index);
            title.setText(ScriptEditor.title(step));
            Widgets.show(weight, step.verb() == Verb.ATTACK);
            weight.show(step.heavy());
        };
        return new RowList.Row(row, refresh, () -> script.select(index));
    }
}
