package lerpscope.bench;

import java.util.List;
import java.util.Random;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.scene.chart.LineChart;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.paint.chart.Plot;
import lerpscope.paint.chart.Series;
import lerpscope.paint.chart.SeriesPainter;
import lerpscope.paint.chart.SideTimelines;
import lerpscope.paint.raster.Palette;
import lerpscope.recording.FrameTimeline;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.HistoryCache;
import lerpscope.setup.Setup;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.RasterView;

/** Three noisy series that move on every frame, in the product's chart or in JavaFX's. */
public final class ChartBenchmark {
    private static final int POINTS = 10_000;
    private static final int SERIES = 3;

    private ChartBenchmark() {}

    /** Takes own or linechart. */
    public static void main(String[] arguments) throws InterruptedException {
        Fx.start();
        Random noise = new Random(1);
        List<float[]> series =
                Stream.generate(() -> new float[POINTS]).limit(SERIES).toList();
        series.forEach(values -> IntStream.range(0, POINTS)
                .forEach(point -> values[point] = (float) (0.5 + 0.1 * noise.nextGaussian())));
        Stage stage = Fx.get(() -> Fx.show(new StackPane()));
        Fx.run(() -> {
            DoubleConsumer shift = arguments[0].equals("own") ? own(stage, series) : lineChart(stage, series);
            new AnimationTimer() {
                private int frame;

                @Override
                public void handle(long now) {
                    shift.accept(frame++ % 100);
                }
            }.start();
        });
        Fx.report("%.2f fps", Fx.rate(Fx.framesRendered(stage.getScene()), 4));
        System.exit(0);
    }

    private static DoubleConsumer own(Stage stage, List<float[]> values) {
        Setup walk = BuiltInScenarios.load("walk").setup();
        FrameTimeline timeline = new HistoryCache()
                .history(
                        walk.with(Side.A, walk.a().with(Setting.FPS, 100.0).with(Setting.SECONDS, POINTS / 100.0)),
                        Side.A)
                .timeline();
        Plot plot = Plot.upTo(
                "Noise",
                IntStream.range(0, SERIES)
                        .mapToObj(index ->
                                new Series(index == 0 ? Side.A : Side.B, Series.Style.LINE, 0, values.get(index)))
                        .toList(),
                1,
                2);
        Playback playback = new Playback(SideTimelines.shared(timeline));
        RasterView view = new FrameLoop(playback, null, stage)
                .view("chart", "Noise", raster -> {
                    raster.fill(raster.bounds(), Palette.BACKGROUND);
                    SeriesPainter.paint(raster, raster.bounds(), plot, playback.timelines(), playback.visible.get());
                })
                .following(playback.visible);
        stage.getScene().setRoot(view);
        return points -> playback.visible.set(playback.whole().shifted(-points / 100));
    }

    private static DoubleConsumer lineChart(Stage stage, List<float[]> values) {
        NumberAxis time = new NumberAxis(0, POINTS, POINTS / 10.0);
        LineChart<Number, Number> chart = new LineChart<>(time, new NumberAxis(0, 1, 0.5));
        chart.setAnimated(false);
        chart.setCreateSymbols(false);
        chart.setLegendVisible(false);
        chart.setAxisSortingPolicy(LineChart.SortingPolicy.NONE);
        for (float[] each : values) {
            XYChart.Series<Number, Number> series = new XYChart.Series<>();
            series.getData()
                    .setAll(IntStream.range(0, POINTS)
                            .mapToObj(point -> new XYChart.Data<Number, Number>(point, each[point]))
                            .toList());
            chart.getData().add(series);
        }
        stage.getScene().setRoot(chart);
        return points -> {
            time.setLowerBound(-points);
            time.setUpperBound(POINTS - points);
        };
    }
}
