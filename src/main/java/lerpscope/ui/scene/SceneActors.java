package lerpscope.ui.scene;

import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import lerpscope.paint.raster.Palette;
import lerpscope.recording.ActorKind;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.scene.SceneEditor;
import lerpscope.ui.widgets.Widgets;

/** The list of actors, each with a tick box that mutes it, under the buttons that add and remove one. */
final class SceneActors extends VBox {
    private static final double ROWS_IN_SIGHT = 3.5;

    private final SceneEditor scene;

    SceneActors(OpenDocument document, SceneEditor scene) {
        super(6);
        this.scene = scene;
        RowList rows = new RowList("scene-actors", ROWS_IN_SIGHT, this::row);
        setVgrow(rows, Priority.ALWAYS);
        getChildren()
                .addAll(
                        Widgets.row(
                                Widgets.label("SCENE", "heading"),
                                Widgets.gap(),
                                addMenu(),
                                Widgets.rigid(Widgets.button(
                                        "actor-remove",
                                        "Remove",
                                        "Removes the selected actor from the scene.",
                                        scene::remove))),
                        rows);
        Widgets.watch(
                () -> {
                    List<String> names =
                            scene.actors().stream().map(ActorDefinition::name).toList();
                    rows.show(names.size(), names.indexOf(scene.selected().getValue()));
                },
                document.source(),
                scene.selected());
    }

    private Region addMenu() {
        MenuButton menu = Widgets.explained(
                Widgets.named("actor-add", new MenuButton("+ Add")), "Adds an actor beside the selected one.");
        MenuItem player = Widgets.menuItem("actor-add-player", "Player", () -> scene.add(ActorKind.PLAYER));
        MenuItem copy = Widgets.menuItem("actor-add-copy", "", scene::duplicate);
        menu.getItems()
                .addAll(
                        Widgets.menuItem("actor-add-monster", "Monster", () -> scene.add(ActorKind.MONSTER)),
                        player,
                        copy);
        menu.setOnShowing(showing -> copy.setText("Copy of " + scene.selected().getValue()));
        return Widgets.rigid(menu);
    }

    private RowList.Row row(int index) {
        CheckBox takesPart = Widgets.explained(
                Widgets.named("actor-on-" + index, new CheckBox()),
                "Untick to mute: the actor stays in the set-up, but takes no part.");
        Circle colour = new Circle(5);
        Label name = Widgets.growing(Widgets.named("actor-row-" + index, new Label()));
        Label note = Widgets.rigid(Widgets.label("", "muted", "small"));
        Runnable refresh = () -> {
            ActorDefinition actor = scene.actors().get(index);
            takesPart.setSelected(!actor.muted());
            takesPart.setAccessibleText(actor.name() + " takes part");
            colour.setFill(Color.web(Palette.hex(actor.kind() == ActorKind.PLAYER ? Palette.PLAYER : Palette.MONSTER)));
            name.setText(actor.name());
            name.setOpacity(scene.takesPart(actor) ? 1 : 0.5);
            note.setText(note(actor));
        };
        takesPart.setOnAction(event -> {
            scene.mute(scene.actors().get(index).name(), !takesPart.isSelected());
            refresh.run();
        });
        return new RowList.Row(
                Widgets.row(takesPart, colour, name, note),
                refresh,
                () -> scene.select(scene.actors().get(index).name()));
    }

    private String note(ActorDefinition actor) {
        if (!scene.takesPart(actor)) {
            return "muted";
        }
        if (actor.isAttached()) {
            return "attached";
        }
        return actor.count() > 1 ? "× " + actor.count() : "";
    }
}
