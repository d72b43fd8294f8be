package lerpscope.ui.stage;

import java.util.List;
import java.util.Optional;
import javafx.beans.InvalidationListener;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import lerpscope.paint.lanes.LaneLayout;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.lanes.Lanes;
import lerpscope.ui.model.view.PanelLayout;
import lerpscope.ui.model.view.ScreenFraming;
import lerpscope.ui.widgets.Divider;
import lerpscope.ui.widgets.Fold;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.Widgets;

/** The Measure view: both sides' pictures, over the charts, over the lanes. */
public final class MeasurePane extends Region {
    private static final double DIVIDER = 7;
    private static final double LEAST_CHART_HEIGHT = 44;
    private static final double LEAST_WHY_HEIGHT = 280;
    private static final double USUAL_LANES_SHARE = 0.22;

    final ChartPane charts;

    private final Workbench bench;
    private final PanelLayout layout;
    private final Region pictures;
    private final LanePane lanes;

    public MeasurePane(
            Workbench bench,
            Documents documents,
            FrameLoop loop,
            Lanes model,
            ScreenFraming screen,
            PanelLayout layout) {
        this.bench = bench;
        this.layout = layout;
        pictures = new SidesPane(
                bench.closeUp,
                new SidePane(bench, documents, loop, screen, Side.A),
                new SidePane(bench, documents, loop, screen, Side.B));
        charts = new ChartPane(bench, loop, "charts", () -> List.copyOf(bench.view.charts));
        lanes = new LanePane(bench.snapshot(), bench.assessmentUpdater, bench.playback, loop, model, layout.lanesShown);
        Divider overCharts = new Divider(
                "divider-charts",
                "the pictures and the charts",
                Orientation.HORIZONTAL,
                pictures::getHeight,
                height -> layout.picturesShare.set(boundedPictures(height) / aboveLanes()),
                () -> layout.picturesShare.set(0));
        Divider overLanes = new Divider(
                "divider-lanes",
                "the charts and the lanes",
                Orientation.HORIZONTAL,
                () -> -lanes.getHeight(),
                place -> {
                    layout.lanesShown.set(-place >= lanes.foldedHeight() + LaneLayout.AXIS_HEIGHT);
                    layout.lanesShare.set(boundedLanes(-place) / getHeight());
                },
                () -> layout.lanesShare.set(0));
        HBox below = new HBox(6, Widgets.growing(chartsAndLayers(loop)), new WhyCard(bench, documents, loop));
        below.setPadding(new Insets(0, 0, 4, 0));
        getChildren().addAll(pictures, overCharts, below, overLanes, lanes);
        Widgets.watch(
                () -> {
                    boolean hasLanes = layout.lanesShown.get()
                            || !bench.source().getValue().isOpeningScene();
                    lanes.setVisible(hasLanes);
                    overLanes.setVisible(hasLanes);
                    requestLayout();
                },
                layout.lanesShown,
                bench.source());
        Widgets.watch(
                this::requestLayout,
                layout.picturesShare,
                layout.lanesShare,
                bench.findings.layers().map(Optional::isPresent));
        bench.view.charts.addListener((InvalidationListener) changed -> requestLayout());
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    /** A finding's layers take the place of the charts, which are then a fold under them. */
    private Region chartsAndLayers(FrameLoop loop) {
        LayersPane layers = new LayersPane(bench.findings.layers(), bench.playback, loop);
        Button fold = Fold.toggle(
                "fold-charts", "α and stride", "Folds or unfolds the charts of α and stride.", layout.chartsShown);
        VBox.setVgrow(layers, Priority.ALWAYS);
        VBox.setVgrow(charts.view, Priority.ALWAYS);

        Widgets.watch(
                () -> {
                    boolean hasLayers = bench.findings.layers().getValue().isPresent();
                    Widgets.show(layers, hasLayers);
                    Widgets.show(fold, hasLayers);
                    Widgets.show(charts.view, !hasLayers || layout.chartsShown.get());
                    loop.wake();
                },
                bench.findings.layers(),
                layout.chartsShown);
        return new VBox(layers, Widgets.styled(fold, "lanes-title"), charts.view);
    }

    public void findActor() {
        layout.lanesShown.set(true);
        lanes.focusSearch();
    }

    private double leastCharts() {
        if (bench.source().getValue().isOpeningScene()) {
            return LEAST_WHY_HEIGHT;
        }
        return LEAST_CHART_HEIGHT * Math.min(3, bench.view.charts.size()) + LaneLayout.AXIS_HEIGHT;
    }

    private double roomForLanes() {
        return getHeight() - 2 * DIVIDER - pictures.minHeight(getWidth()) - leastCharts();
    }

    private double boundedLanes(double height) {
        return Math.max(lanes.heightOfRows(1), Math.min(height, roomForLanes()));
    }

    private double lanesHeight() {
        if (!layout.lanesShown.get()) {
            return lanes.isVisible() ? lanes.foldedHeight() : -DIVIDER;
        }
        int usualRows = (int) ((USUAL_LANES_SHARE * getHeight() - lanes.heightOfRows(0)) / LaneLayout.ROW_HEIGHT);
        double share = layout.lanesShare.get();
        return Math.rint(boundedLanes(share > 0 ? share * getHeight() : lanes.heightOfRows(usualRows)));
    }

    private double aboveLanes() {
        return getHeight() - lanesHeight() - 2 * DIVIDER;
    }

    private double boundedPictures(double height) {
        return Math.max(pictures.minHeight(getWidth()), Math.min(height, aboveLanes() - leastCharts()));
    }

    @Override
    protected void layoutChildren() {
        int count = bench.view.charts.size();
        boolean hasLayers = bench.findings.layers().getValue().isPresent();
        double usualShare = count > 3 ? 0.46 : count > 2 || hasLayers ? 0.52 : 0.58;
        double share = layout.picturesShare.get() > 0 ? layout.picturesShare.get() : usualShare;
        double ofPictures = Math.rint(boundedPictures(share * aboveLanes()));
        double[] heights = {ofPictures, DIVIDER, Math.max(0, aboveLanes() - ofPictures), DIVIDER, lanesHeight()};
        double top = 0;
        for (int index = 0; index < heights.length; index++) {
            getChildren().get(index).resizeRelocate(0, top, getWidth(), Math.max(0, heights[index]));
            top += heights[index];
        }
    }
}
