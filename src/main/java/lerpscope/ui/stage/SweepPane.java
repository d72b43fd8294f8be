package lerpscope.ui.stage;

import java.util.List;
import java.util.Objects;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.RowConstraints;
import javafx.scene.layout.VBox;
import lerpscope.analysis.metrics.Measure;
import lerpscope.document.SideCaptions;
import lerpscope.settings.Domain;
import lerpscope.settings.Side;
import lerpscope.setup.BlendVariant;
import lerpscope.setup.Sweep;
import lerpscope.ui.model.tuning.SweepUpdater;
import lerpscope.ui.widgets.Fold;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.Widgets;

/** The four variants against frame rates, as two heat maps. A click opens a cell. */
final class SweepPane extends VBox {
    private final SweepUpdater sweepUpdater;

    SweepPane(SweepUpdater sweepUpdater, BooleanProperty mapsShown) {
        super(10);
        this.sweepUpdater = sweepUpdater;
        setId("sweep");
        setPadding(new Insets(14));
        SegmentedControl<Side> sides = new SegmentedControl<>(
                "sweep-side",
                List.of(Side.values()),
                side -> "Sweep " + side,
                side -> "Tries " + side + "'s values at each frame rate.",
                sweepUpdater.side::set);
        sides.setPrefWidth(170);
        Widgets.watch(
                () -> {
                    sides.show(sweepUpdater.side.get());
                    sides.getStyleClass().removeAll(Widgets.sideClass(Side.A), Widgets.sideClass(Side.B));
                    sides.getStyleClass().add(Widgets.sideClass(sweepUpdater.side.get()));
                },
                sweepUpdater.side);
        Label working = Widgets.label("Sweeping…", "muted");
        VBox results = new VBox(8);
        Node fold = Fold.toggle(
                "fold-sweep-maps",
                "For programmers: the same values with each jitter bug",
                "Folds or unfolds the measures of the four variants at each frame rate.",
                mapsShown);
        ScrollPane scroller = Widgets.scrolling(results);
        scroller.setFitToHeight(true);
        VBox.setVgrow(scroller, Priority.ALWAYS);
        getChildren().addAll(Widgets.row(Widgets.rigid(sides), working), scroller);
        Widgets.watch(
                () -> {
                    // The old result stays in its place, dimmed, until the new one is known.
                    working.setVisible(sweepUpdater.sweep.get().isEmpty());
                    results.setDisable(working.isVisible());
                    sweepUpdater
                            .sweep
                            .get()
                            .ifPresent(sweep -> results.getChildren()
                                    .setAll(
                                            mapsShown.get()
                                                    ? List.of(summary(sweep), fold, maps(sweep))
                                                    : List.of(summary(sweep), fold)));
                },
                sweepUpdater.sweep,
                sweepUpdater.lengths(),
                mapsShown);
    }

    private Node summary(Sweep sweep) {
        return new SweepSummary(sweepUpdater, sweep, sweepUpdater.lengths().getValue());
    }

    private Node maps(Sweep sweep) {
        VBox maps = new VBox(
                4,
                Widgets.paragraph(
                        "Only the last row of each map has none, so the others are meant to fail. Hidden: the bug is there, but does not show.",
                        "muted",
                        "small"),
                Widgets.label("Stride CV: do walkers stutter?", "side-title"),
                map(sweep, Measure.STRIDE_CV),
                Widgets.label("Standing jitter: do stopped actors shake?", "side-title"),
                map(sweep, Measure.STANDING_JITTER));
        VBox.setVgrow(maps, Priority.ALWAYS);
        return maps;
    }

    private Node map(Sweep sweep, Measure measure) {
        GridPane grid = new GridPane();
        grid.setHgap(3);
        grid.setVgap(3);
        grid.getColumnConstraints().add(new ColumnConstraints(104));
        grid.getRowConstraints().add(new RowConstraints());
        grid.add(Widgets.label("fps", "muted"), 0, 0);
        for (int fps : Sweep.FRAME_RATES) {
            grid.add(
                    Widgets.label(String.valueOf(fps), "muted"),
                    grid.getColumnConstraints().size(),
                    0);
            grid.getColumnConstraints()
                    .add(new ColumnConstraints(0, 40, Double.MAX_VALUE, Priority.ALWAYS, HPos.CENTER, true));
        }
        double worst = sweep.cells().stream()
                .mapToDouble(cell -> value(cell, measure))
                .max()
                .orElseThrow();
        for (BlendVariant variant : BlendVariant.values()) {
            int row = grid.getRowConstraints().size();
            grid.getRowConstraints().add(new RowConstraints(30, 40, 70, Priority.ALWAYS, VPos.CENTER, true));
            grid.add(
                    Widgets.label(SideCaptions.label(variant.clock()) + ",\n"
                            + variant.interpolator().replace('-', ' ')),
                    0,
                    row);
            for (int fps : Sweep.FRAME_RATES) {
                grid.add(
                        cell(sweep, sweep.cell(variant, fps), measure, worst), 1 + Sweep.FRAME_RATES.indexOf(fps), row);
            }
        }
        VBox.setVgrow(grid, Priority.ALWAYS);
        grid.setMaxHeight(320);
        return grid;
    }

    private static double value(Sweep.Cell cell, Measure measure) {
        return Objects.requireNonNullElse(measure.in(cell.values()), 0).doubleValue();
    }

    private Node cell(Sweep sweep, Sweep.Cell cell, Measure measure, double worst) {
        boolean hasBug = SweepUpdater.hasBugOf(measure, cell);
        boolean fails = measure.fails(cell.values()) || (hasBug && sweep.failsByOneBug(cell));
        boolean hides = hasBug && !fails;
        String variant = cell.variant().clock() + ", " + cell.variant().interpolator();
        Button button = Widgets.button(
                String.join(
                        "-",
                        "cell",
                        Domain.Choice.word(measure),
                        Domain.Choice.word(cell.variant()),
                        String.valueOf(cell.fps())),
                measure.text(cell.values()) + "\n" + (fails ? "✕" : hides ? "hidden" : "✓"),
                "Shows " + variant + " at " + cell.fps() + " fps as " + sweepUpdater.side.get() + ".",
                () -> sweepUpdater.open(cell));
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        button.setMinSize(0, 0);
        String heat = fails
                ? "heat-" + Math.max(1, (int) Math.ceil(3 * (value(cell, measure) / worst)))
                : hides ? "hidden" : "pass";
        return Widgets.styled(button, "heat-cell", heat);
    }
}
