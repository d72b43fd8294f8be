package lerpscope.ui.stage;

import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.layout.StackPane;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.tuning.PlaySession;
import lerpscope.ui.model.tuning.SweepUpdater;
import lerpscope.ui.model.view.PanelLayout;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The middle of the window: one of the three views. */
public final class StagePane extends StackPane {

    private final MeasurePane measure;

    /** These are made when they are first shown, to keep the start quick. */
    private @Nullable FeelPane feel;

    private @Nullable SweepPane sweep;

    public StagePane(
            Workbench bench,
            Documents documents,
            FrameLoop loop,
            MeasurePane measure,
            SweepUpdater sweepUpdater,
            PlaySession play,
            PanelLayout layout) {
        this.measure = measure;

        Widgets.watch(
                () -> {
                    WindowMode mode = bench.view.mode.get();
                    if (mode == WindowMode.FEEL && feel == null) {
                        feel = new FeelPane(bench, documents, loop, play, layout);
                    }
                    if (mode == WindowMode.SWEEP && sweep == null) {
                        sweep = new SweepPane(sweepUpdater, layout.sweepMapsShown);
                    }
                    // JavaFX visits hidden nodes too on every frame, so the other views are taken out.
                    getChildren().setAll(mode == WindowMode.FEEL ? feel : mode == WindowMode.SWEEP ? sweep : measure);
                    loop.wake();
                },
                bench.view.mode);
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    public Image chartsImage() {
        Node shown = feel != null && getChildren().contains(feel)
                ? feel.chart
                : sweep != null && getChildren().contains(sweep) ? sweep : measure.charts.view;
        return shown.snapshot(null, null);
    }
}
