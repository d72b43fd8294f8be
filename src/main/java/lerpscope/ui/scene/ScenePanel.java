package lerpscope.ui.scene;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.scene.ActorNumber;
import lerpscope.setup.scene.NumberFormat;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.scene.Lengths;
import lerpscope.ui.model.scene.NumberEntry;
import lerpscope.ui.model.scene.SceneEditor;
import lerpscope.ui.widgets.EntryField;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.Theme;
import lerpscope.ui.widgets.Widgets;

/** The scene's actors, the selected one's steps, and the scale. Each part keeps its place whatever it holds. */
public final class ScenePanel extends BorderPane {
    private static final double ACTORS_SHARE = 0.25;

    private final OpenDocument document;
    private final SceneEditor scene;
    private final Lengths lengths;

    public ScenePanel(OpenDocument document, SceneEditor scene, Lengths lengths) {
        this.document = document;
        this.scene = scene;
        this.lengths = lengths;
        setId("scene-panel");
        getStyleClass().addAll("side-panel", "right", "scene");
        getStylesheets().add(Theme.resource("scene.css"));

        Node actor = selectedActor();
        VBox.setVgrow(actor, Priority.ALWAYS);
        SceneActors actors = Widgets.styled(new SceneActors(document, scene), "section");
        actors.prefHeightProperty().bind(heightProperty().multiply(ACTORS_SHARE));
        VBox sections = new VBox(actors, actor, scale());
        ScrollPane scroller = Widgets.scrolling(sections);
        scroller.setFitToHeight(true);
        setCenter(scroller);
    }

    private Node selectedActor() {
        EntryField name = Widgets.growing(new EntryField("actor-name", scene.selected()::getValue, scene::rename));
        Widgets.explained(name, "Renames the selected actor, and the steps that are aimed at it follow.");
        name.setAccessibleText("Name");
        name.setPrefWidth(0);
        Widgets.watch(name::refresh, scene.selected());

        BooleanProperty showsSteps = new SimpleBooleanProperty(true);
        SegmentedControl<Boolean> pages = new SegmentedControl<>(
                "actor-page",
                List.of(true, false),
                steps -> steps ? "Steps" : "Start",
                steps -> steps ? "Shows what the actor does." : "Shows where and when the actor appears.",
                showsSteps::set);
        Node steps = new StepList(document, scene);
        Node start = start();
        Widgets.watch(
                () -> {
                    pages.show(showsSteps.get());
                    steps.setVisible(showsSteps.get());
                    start.setVisible(!showsSteps.get());
                },
                showsSteps);
        StackPane page = new StackPane(steps, start);
        VBox.setVgrow(page, Priority.ALWAYS);
        return Widgets.styled(
                Widgets.column(Widgets.row(Widgets.rigid(Widgets.label("Name")), name), pages, page), "section");
    }

    private Node start() {
        VBox rows = new VBox(4);
        for (ActorNumber number : ActorNumber.values()) {
            rows.getChildren()
                    .add(EntryField.labelled(
                            scene,
                            "actor-" + Domain.Choice.word(number),
                            number.format().label(),
                            () -> scene.entry(number)));
        }
        Label attached = Widgets.paragraph("", "muted", "small");
        rows.getChildren().add(attached);
        Widgets.watch(
                () -> {
                    Optional<ActorDefinition> carried = scene.actor().filter(ActorDefinition::isAttached);
                    Widgets.show(attached, carried.isPresent());
                    carried.ifPresent(actor -> attached.setText("x and y are its offset from " + actor.parent() + "."));
                },
                scene.selected(),
                document.source());
        return rows;
    }

    private Node scale() {
        SegmentedControl<Boolean> choice = new SegmentedControl<>(
                "lengths",
                List.of(false, true),
                pixels -> pixels ? "Pixels" : "Units",
                pixels -> "Enters and shows places, speeds, moves and thresholds in "
                        + (pixels ? "your game's pixels." : "units."),
                lengths.inPixels::set);
        choice.setPrefWidth(120);
        Widgets.watch(() -> choice.show(lengths.inPixels.get()), lengths.inPixels);
        NumberEntry seconds = lengths.entry("Scene lasts", NumberFormat.Quantity.SECONDS, Setting.SECONDS, Side.A);
        return Widgets.styled(
                new VBox(
                        4,
                        Widgets.row(Widgets.label("SCALE", "heading"), Widgets.gap(), choice),
                        EntryField.labelled(
                                scene, "scene-scale", "Pixels in one unit", () -> Optional.of(lengths.scale())),
                        EntryField.labelled(scene, "scene-seconds", "Scene lasts", () -> Optional.of(seconds))),
                "section");
    }
}
