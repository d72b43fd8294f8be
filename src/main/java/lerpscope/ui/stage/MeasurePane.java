package lerpscope.ui.stage;

import java.util.List;
import javafx.beans.InvalidationListener;
import javafx.geometry.Orientation;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import lerpscope.paint.lanes.LaneLayout;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.lanes.Lanes;
import lerpscope.ui.model.preferences.PanelLayout;
import lerpscope.ui.model.view.ScreenFraming;
import lerpscope.ui.widgets.Divider;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.Widgets;

/** The Measure view: both sides' pictures, over the charts, over the lanes. */
public final class MeasurePane extends Region {
    private static final double DIVIDER = 7;
    private static final double LEAST_CHART_HEIGHT = 44;
    private static final double USUAL_LANES_SHARE = 0.22;

    final ChartPane charts;

    private final Workbench bench;
    private final PanelLayout layout;
    private final VBox pictures;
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
        HBox sides = new HBox(
                8,
                Widgets.growing(new SidePane(bench, documents, loop, screen, Side.A)),
                Widgets.growing(new SidePane(bench, documents, loop, screen, Side.B)));
        VBox.setVgrow(sides, Priority.ALWAYS);
        pictures = Widgets.styled(
                new VBox(3, sides, new MeasureMeanings(bench.snapshot(), bench.assessmentUpdater, bench.playback)),
                "sides");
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
        getChildren().addAll(pictures, overCharts, charts.view, overLanes, lanes);
        Widgets.watch(this::requestLayout, layout.picturesShare, layout.lanesShare, layout.lanesShown);
        bench.view.charts.addListener((InvalidationListener) changed -> requestLayout());
        setMinSize(0, 0);
        setPrefSize(0, 0);
    }

    public void findActor() {
        layout.lanesShown.set(true);
        lanes.focusSearch();
    }

    private double leastCharts() {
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
            return lanes.foldedHeight();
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
        double usualShare = count > 3 ? 0.46 : count > 2 ? 0.52 : 0.6;
        double share = layout.picturesShare.get() > 0 ? layout.picturesShare.get() : usualShare;
        double ofPictures = Math.rint(boundedPictures(share * aboveLanes()));
        double[] heights = {ofPictures, DIVIDER, Math.max(0, aboveLanes() - ofPictures), DIVIDER, lanesHeight()};
        double top = 0;
        for (int index = 0; index < heights.length; index++) {
            getChildren().get(index).resizeRelocate(0, top, getWidth(), heights[index]);
            top += heights[index];
        }
    }
}
