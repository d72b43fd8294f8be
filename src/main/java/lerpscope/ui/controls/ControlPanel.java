package lerpscope.ui.controls;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.settings.BlendKind;
import lerpscope.settings.Bug;
import lerpscope.settings.ClockKind;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.InterpolatorKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.demo.GuidedTour;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.widgets.Fold;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.SettingBinding;
import lerpscope.ui.widgets.Widgets;
import org.controlsfx.control.ToggleSwitch;

/** The left panel. Measure leads with the guided tour, the frame rate and the variant; all else is in folds. */
public final class ControlPanel extends BorderPane {
    private final Workbench bench;

    /** Whether more than the tour, the frame rate and the two switches is in sight. */
    private final ObservableValue<Boolean> showsAll;

    /** The footer's buttons stay in sight below the part that scrolls. */
    public ControlPanel(Workbench bench, Documents documents, BooleanProperty allSettings, Node... footer) {
        this.bench = bench;
        BooleanProperty unfolded = unfoldedWhenNeeded(allSettings);
        showsAll = unfolded;
        getStyleClass().addAll("side-panel", "left");
        VBox blendControls = new VBox(
                ControlRows.onlyIfTaken(bench.document, Setting.TICK_RATE, frameRate()),
                ControlRows.onlyIfTaken(bench.document, Setting.CLOCK, variant()));
        VBox ofMeasure = new VBox(ControlRows.onlyIfTaken(bench.document, Setting.TICK_RATE, tour(documents)));
        VBox foldedInFeel = new VBox();
        Node toggle = Widgets.styled(
                Fold.toggle(
                        "all-settings",
                        "All settings",
                        "Folds or unfolds hitstop, teleports, the camera, more bugs and the rest.",
                        unfolded),
                "all-settings");
        VBox sections = new VBox(ofMeasure, toggle);
        ScrollPane scroller = Widgets.scrolling(sections);
        for (CollapsiblePanel.Spec spec : List.of(
                HitstopPanel.spec(bench),
                TeleportPanel.spec(bench),
                SimplePanels.floors(bench.document, bench.messages),
                SimplePanels.camera(bench.document, bench.messages),
                new CollapsiblePanel.Spec(
                        "rate",
                        "Frame rate and jitter",
                        "Unfolds the frame rate, and the switches for the two jitter bugs.",
                        List.of(Setting.CLOCK),
                        settings -> bench.setup().isEmpty() ? "" : settings.text(Setting.FPS) + " fps",
                        () -> foldedInFeel),
                PacingPanel.spec(bench.document, bench.playback, bench.messages, documents),
                BugsPanel.spec(bench, documents),
                SimplePanels.world(bench.document, bench.messages))) {
            VBox fold = new VBox(new CollapsiblePanel(bench.document, bench.view, bench.lengths, spec));
            sections.getChildren().add(fold);
            Widgets.watch(
                    () -> Widgets.show(
                            fold, showsAll.getValue() && bench.view.mode.get().offers(spec.id())),
                    bench.view.mode,
                    showsAll);
            Widgets.watch(
                    () -> {
                        if (bench.view.panel.get().equals(spec.id())) {
                            Platform.runLater(() -> bringIntoSight(fold, sections, scroller));
                        }
                    },
                    fold.heightProperty(),
                    sections.heightProperty(),
                    scroller.heightProperty(),
                    bench.view.mode);
        }
        Widgets.watch(
                () -> {
                    boolean measuring = bench.view.mode.get() == WindowMode.MEASURE;
                    Widgets.show(ofMeasure, measuring);
                    Widgets.show(toggle, measuring);
                    ofMeasure.getChildren().remove(blendControls);
                    foldedInFeel.getChildren().clear();
                    (measuring ? ofMeasure : foldedInFeel).getChildren().add(blendControls);
                    pseudoClassStateChanged(PseudoClass.getPseudoClass("wide"), !measuring);
                },
                bench.view.mode);
        // It is made when first needed, to keep the start quick.
        bench.reports.opened.addListener((property, was, is) -> {
            if (getTop() == null) {
                setTop(new OpenedReportCard(bench.reports));
            }
        });
        setCenter(scroller);
        setBottom(onlyWithAll(Widgets.styled(Widgets.row(footer), "footer")));
    }

    /** The user's own choice is remembered. Feel, Sweep and a fold that a set-up opens with unfold it without that. */
    private BooleanProperty unfoldedWhenNeeded(BooleanProperty chosen) {
        BooleanProperty unfolded = new SimpleBooleanProperty();
        BooleanSupplier isNeeded = () -> bench.view.mode.get() != WindowMode.MEASURE
                || !bench.view.panel.get().isEmpty();
        Widgets.watch(
                () -> unfolded.set(chosen.get() || isNeeded.getAsBoolean()), chosen, bench.view.mode, bench.view.panel);
        unfolded.addListener((property, was, is) -> {
            if (!is) {
                chosen.set(false);
                bench.view.panel.set("");
                bench.document.editUsualSide();
            } else if (!isNeeded.getAsBoolean()) {
                chosen.set(true);
            }
        });
        return unfolded;
    }

    private Node onlyWithAll(Node node) {
        Widgets.watch(() -> Widgets.show(node, showsAll.getValue()), showsAll);
        return node;
    }

    private static void bringIntoSight(VBox collapsible, VBox sections, ScrollPane scroller) {
        double sight = scroller.getViewportBounds().getHeight();
        double top = Math.min(collapsible.getLayoutY(), collapsible.getLayoutY() + collapsible.getHeight() - sight);
        scroller.setVvalue(sections.getHeight() <= sight ? 0 : Math.max(0, top) / (sections.getHeight() - sight));
    }

    private static Node section(Node... rows) {
        return Widgets.styled(Widgets.column(rows), "section");
    }

    private Node tour(Documents documents) {
        VBox steps = Widgets.column(ControlRows.heading("See it", ""));
        for (GuidedTour step : GuidedTour.values()) {
            Button button = Widgets.styled(
                    Widgets.growing(Widgets.button(
                            "step-" + Domain.Choice.word(step),
                            steps.getChildren().size() + "   " + step.title(),
                            step.help(),
                            () -> step.show(bench, documents))),
                    "tour-step");
            Widgets.watch(
                    () -> button.pseudoClassStateChanged(
                            PseudoClass.getPseudoClass("current"),
                            GuidedTour.stepOf(bench.source().getValue()).equals(Optional.of(step))),
                    bench.source());
            steps.getChildren().add(button);
        }
        return section(steps);
    }

    private Node frameRate() {
        SettingBinding<Double> fps = SettingBinding.of(bench.document, bench.messages, Setting.FPS);
        Label caption = Widgets.label("", "muted", "small");
        Widgets.watch(
                () -> {
                    double tickRate = bench.settings(Side.A).get(Setting.TICK_RATE);
                    caption.setText("The world ticks " + Decimals.plain(tickRate) + " times a second.");
                },
                bench.snapshot());
        return section(
                ControlRows.heading("Frame rate", "A and B"),
                fps.segments(List.of(30.0, 60.0, 144.0, 240.0)),
                Widgets.row(SettingBinding.slider(fps), fps.field()),
                caption);
    }

    private Node variant() {
        SegmentedControl<Side> edited = new SegmentedControl<>(
                "edit",
                List.of(Side.values()),
                side -> "Edit " + side,
                side -> "Makes the three controls below set " + side + ".",
                bench.document.editedSide::set);
        ToggleSwitch compare =
                Widgets.explained(Widgets.named("compare", new ToggleSwitch()), "Shows B beside A, or A alone.");
        compare.setAccessibleText("Compare with B");
        compare.selectedProperty().bindBidirectional(bench.document.compare);
        SegmentedControl<ClockKind> clocks = SettingBinding.of(bench.document, bench.messages, Setting.CLOCK)
                .segments(List.of(ClockKind.PER_ACTOR, ClockKind.SHARED, ClockKind.ACCUMULATOR));
        Widgets.watch(
                () -> Widgets.show(
                        clocks.button(ClockKind.ACCUMULATOR),
                        showsAll.getValue()
                                || bench.settings(bench.document.editedSide.get())
                                                .get(Setting.CLOCK)
                                        == ClockKind.ACCUMULATOR),
                showsAll,
                bench.source(),
                bench.document.editedSide);
        Label heading = Widgets.label("", "heading");
        VBox ofSide = Widgets.column(
                onlyWithAll(edited),
                labelled(Setting.CLOCK, Bug.CLOCK_RESET),
                clocks,
                labelled(Setting.INTERPOLATOR, Bug.STALE_SEGMENT),
                SettingBinding.of(bench.document, bench.messages, Setting.INTERPOLATOR)
                        .segments(List.of(InterpolatorKind.EARLY_RETURN, InterpolatorKind.ALWAYS_SHIFT)),
                onlyWithAll(Widgets.row(
                        Widgets.growing(labelled(Setting.BLEND, Bug.NO_INTERPOLATION)),
                        Widgets.rigid(SettingBinding.of(bench.document, bench.messages, Setting.BLEND)
                                .menu(List.of(BlendKind.values()))))));
        Widgets.watch(
                () -> {
                    edited.show(bench.document.editedSide.get());
                    heading.setText("SIDE " + bench.document.editedSide.get());
                    edited.button(Side.A).setDisable(!bench.source().getValue().takes(Side.A, Setting.CLOCK));
                },
                bench.document.editedSide,
                bench.source());
        Widgets.watch(
                () -> ofSide.getStyleClass().setAll(Widgets.sideClass(bench.document.editedSide.get())),
                bench.document.editedSide);
        return section(
                heading, ofSide, onlyWithAll(Widgets.row(Widgets.label("Compare with B"), Widgets.gap(), compare)));
    }

    /** A label and a link to the code, with the other side's value beside it where that differs. */
    private HBox labelled(Setting<?> setting, Bug usualBug) {
        Label other = Widgets.named("other-" + setting.name(), new Label());
        Widgets.watch(
                () -> {
                    Side side = bench.document.editedSide.get().other();
                    String value = bench.settings(side).text(setting);
                    boolean differs = bench.document.compare.get()
                            && bench.source().getValue().takes(side, setting)
                            && !value.equals(bench.settings(side.other()).text(setting));
                    other.setText(differs ? side + ": " + value : "");
                    other.getStyleClass().setAll("label", "small", "other-side", "of-" + Domain.Choice.word(side));
                },
                bench.source(),
                bench.document.editedSide,
                bench.document.compare);
        return Widgets.row(
                Widgets.rigid(Widgets.label(setting.label())),
                onlyWithAll(CodeLink.of(bench.document, bench.adviceEngine, bench.messages, setting, usualBug)),
                Widgets.gap(),
                onlyWithAll(other));
    }
}
