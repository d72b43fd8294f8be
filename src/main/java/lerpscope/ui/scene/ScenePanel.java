package lerpscope.ui.scene;

import static java.util.Objects.requireNonNull;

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
import lerpscope.document.setup.scene.ActorNumber;
import lerpscope.document.setup.scene.NumberFormat;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.simulation.world.ActorDefinition;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.scene.NumberEntry;
import lerpscope.ui.widgets.EntryField;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.Widgets;

/** The scene's actors, the selected one's steps, and the scale. Each part keeps its place whatever it holds. */
public final class ScenePanel extends BorderPane {
    private static final double ACTORS_SHARE = 0.25;

    private final Workbench bench;

    public ScenePanel(Workbench bench) {
        this.bench = bench;
        setId("scene-panel");
        getStyleClass().addAll("side-panel", "right", "scene");
        getStylesheets()
                .add(requireNonNull(ScenePanel.class.getResource("/lerpscope/scene.css"))
                        .toExternalForm());

        Node actor = selectedActor();
        VBox.setVgrow(actor, Priority.ALWAYS);
        SceneActors actors = Widgets.styled(new SceneActors(bench), "section");
        actors.prefHeightProperty().bind(heightProperty().multiply(ACTORS_SHARE));
        VBox sections = new VBox(actors, actor, scale());
        ScrollPane scroller = Widgets.scrolling(sections);
        scroller.setFitToHeight(true);
        setCenter(scroller);
    }

    private Node selectedActor() {
        EntryField name =
                Widgets.growing(new EntryField("actor-name", bench.scene.selected()::getValue, bench.scene::rename));
        Widgets.explained(name, "Renames the selected actor, and the steps that are aimed at it follow.");
        name.setAccessibleText("Name");
        name.setPrefWidth(0);
        Widgets.watch(name::refresh, bench.scene.selected());

        BooleanProperty showsSteps = new SimpleBooleanProperty(true);
        SegmentedControl<Boolean> pages = new SegmentedControl<>(
                "actor-page",
                List.of(true, false),
                steps -> steps ? "Steps" : "Start",
                steps -> steps ? "Shows what the actor does." : "Shows where and when the actor appears.",
                showsSteps::set);
        Node steps = new StepList(bench);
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
                            bench,
                            "actor-" + Domain.Choice.word(number),
                            number.format().label(),
                            () -> bench.scene.entry(number)));
        }
        Label attached = Widgets.paragraph("", "muted", "small");
        rows.getChildren().add(attached);
        Widgets.watch(
                () -> {
                    Optional<ActorDefinition> carried = bench.scene.actor().filter(ActorDefinition::isAttached);
                    Widgets.show(attached, carried.isPresent());
                    carried.ifPresent(actor -> attached.setText("x and y are its offset from " + actor.parent() + "."));
                },
                bench.scene.selected(),
                bench.source());
        return rows;
    }

    private Node scale() {
        SegmentedControl<Boolean> lengths = new SegmentedControl<>(
                "lengths",
                List.of(false, true),
                pixels -> pixels ? "Pixels" : "Units",
                pixels -> "Enters and shows places, speeds, moves and thresholds in "
                        + (pixels ? "your game's pixels." : "units."),
                bench.lengths.inPixels::set);
        lengths.setPrefWidth(120);
        Widgets.watch(() -> lengths.show(bench.lengths.inPixels.get()), bench.lengths.inPixels);
        NumberEntry seconds =
                bench.lengths.entry("Scene lasts", NumberFormat.Quantity.SECONDS, Setting.SECONDS, Side.A);
        return Widgets.styled(
                new VBox(
                        4,
                        Widgets.row(Widgets.label("SCALE", "heading"), Widgets.gap(), lengths),
                        EntryField.labelled(
                                bench, "scene-scale", "Pixels a unit", () -> Optional.of(bench.lengths.scale())),
                        EntryField.labelled(bench, "scene-seconds", "Scene lasts", () -> Optional.of(seconds))),
                "section");
    }
}
