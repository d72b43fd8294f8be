package lerpscope.ui.controls;

import java.util.Arrays;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.settings.BlendKind;
import lerpscope.settings.ClockKind;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.InterpolatorKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.Documents;
import lerpscope.ui.model.Story;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.widgets.Knob;
import lerpscope.ui.widgets.Parts;
import lerpscope.ui.widgets.Segments;
import org.controlsfx.control.ToggleSwitch;

/** The left panel: the story, the frame rate, the variant, and the folds with everything else. */
public final class ControlPanel extends BorderPane {
    private final Workbench bench;

    /** The footer's buttons stay in sight below the part that scrolls. */
    public ControlPanel(Workbench bench, Documents documents, Node... footer) {
        this.bench = bench;
        getStyleClass().addAll("side-panel", "left");
        VBox sections = new VBox(
                Rows.onlyIfTaken(bench, Setting.TICK_RATE, story(documents)),
                Rows.onlyIfTaken(bench, Setting.TICK_RATE, frameRate()),
                Rows.onlyIfTaken(bench, Setting.CLOCK, variant()));
        ScrollPane scroller = Parts.scrolling(sections);
        for (Fold.Spec spec : List.of(
                HitstopFold.spec(bench),
                TeleportFold.spec(bench),
                SmallFolds.floors(bench),
                SmallFolds.camera(bench),
                PacingFold.spec(bench, documents),
                SmallFolds.bugs(bench),
                SmallFolds.world(bench))) {
            Fold fold = new Fold(bench, spec);
            sections.getChildren().add(fold);
            Parts.watch(
                    () -> {
                        if (bench.panel.get().equals(spec.id())) {
                            Platform.runLater(() -> bringIntoSight(fold, sections, scroller));
                        }
                    },
                    fold.heightProperty(),
                    scroller.heightProperty());
        }
        setCenter(scroller);
        setBottom(Parts.styled(Parts.row(footer), "footer"));
    }

    private static void bringIntoSight(Fold fold, VBox sections, ScrollPane scroller) {
        double sight = scroller.getViewportBounds().getHeight();
        double top = Math.min(fold.getLayoutY(), fold.getLayoutY() + fold.getHeight() - sight);
        scroller.setVvalue(sections.getHeight() <= sight ? 0 : Math.max(0, top) / (sections.getHeight() - sight));
    }

    private static Node section(Node... rows) {
        return Parts.styled(Parts.column(rows), "section");
    }

    private Node story(Documents documents) {
        Segments<Story> buttons = new Segments<>(
                "story", List.of(Story.values()), Story::title, Story::help, story -> story.tell(bench, documents));
        Parts.watch(
                () -> buttons.showAny(Arrays.stream(Story.values())
                        .filter(story -> story.isOnScreen(bench))
                        .findFirst()),
                bench.source());
        return section(Rows.heading("The story", "sets A"), Parts.styled(buttons, "side-a"));
    }

    private Node frameRate() {
        Knob<Double> fps = Knob.of(bench, Setting.FPS);
        Label caption = Parts.label("", "muted", "small");
        Parts.watch(
                () -> {
                    double tickRate = bench.settings(Side.A).get(Setting.TICK_RATE);
                    caption.setText(Decimals.plain(tickRate) + " Hz ticks, "
                            + Decimals.upTo(
                                    bench.snapshot().getValue().timeline().fps() / tickRate, 2) + " frames a tick");
                },
                bench.snapshot());
        return section(
                Rows.heading("Frame rate", "A and B"),
                fps.segments(List.of(30.0, 60.0, 144.0, 240.0)),
                Parts.row(Knob.slider(fps), fps.field()),
                caption);
    }

    private Node variant() {
        Segments<Side> edited = new Segments<>(
                "edit",
                List.of(Side.values()),
                side -> "Edit " + side,
                side -> "Makes the three controls below set " + side + ".",
                bench.editedSide::set);
        ToggleSwitch compare =
                Parts.explained(Parts.named("compare", new ToggleSwitch()), "Shows B beside A, or A alone.");
        compare.setAccessibleText("Compare with B");
        compare.selectedProperty().bindBidirectional(bench.compare);
        VBox ofSide = Parts.column(
                edited,
                labelled("Clock", Setting.CLOCK),
                Knob.of(bench, Setting.CLOCK)
                        .segments(List.of(ClockKind.PER_ACTOR, ClockKind.SHARED, ClockKind.ACCUMULATOR)),
                labelled("Interpolator", Setting.INTERPOLATOR),
                Knob.of(bench, Setting.INTERPOLATOR)
                        .segments(List.of(InterpolatorKind.EARLY_RETURN, InterpolatorKind.ALWAYS_SHIFT)),
                Parts.row(
                        Parts.growing(labelled("Blend", Setting.BLEND)),
                        Parts.rigid(Knob.of(bench, Setting.BLEND).menu(List.of(BlendKind.values())))));
        Parts.watch(
                () -> {
                    edited.show(bench.editedSide.get());
                    edited.button(Side.A).setDisable(!bench.source().getValue().takes(Side.A, Setting.CLOCK));
                },
                bench.editedSide,
                bench.source());
        Parts.watch(() -> ofSide.getStyleClass().setAll(Parts.sideClass(bench.editedSide.get())), bench.editedSide);
        return section(
                Rows.heading("Variant", ""), ofSide, Parts.row(Parts.label("Compare with B"), Parts.gap(), compare));
    }

    /** A label, with the other side's value beside it where that differs. */
    private HBox labelled(String text, Setting<?> setting) {
        Label other = Parts.named("other-" + setting.name(), new Label());
        Parts.watch(
                () -> {
                    Side side = bench.editedSide.get().other();
                    String value = bench.settings(side).text(setting);
                    boolean differs = bench.compare.get()
                            && bench.source().getValue().takes(side, setting)
                            && !value.equals(bench.settings(side.other()).text(setting));
                    other.setText(differs ? side + ": " + value : "");
                    other.getStyleClass().setAll("label", "small", "other-side", "of-" + Domain.Choice.word(side));
                },
                bench.source(),
                bench.editedSide,
                bench.compare);
        return Parts.row(Parts.rigid(Parts.label(text)), Parts.gap(), other);
    }
}
