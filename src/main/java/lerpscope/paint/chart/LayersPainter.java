package lerpscope.paint.chart;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.world.Labels;
import lerpscope.recording.FrameTimeline;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/** Charts an actor's speed after each layer of the drawing, one row a layer, so that the first uneven one stands out. */
public final class LayersPainter {
    private static final double HEADER = 26;
    private static final double LABELS = 178;
    private static final double GAP = 5;
    private static final double TWO_LINES = 36;
    private static final double HEADROOM = 1.15;

    /** How a layer stands to the fault. */
    public enum State {
        SOUND(Palette.PASS),
        AT_FAULT(Palette.FAIL),
        NOT_JUDGED(Palette.MUTED);

        private final int colour;

        State(int colour) {
            this.colour = colour;
        }
    }

    /**
     * One layer.
     *
     * @param values of each frame, and NaN where there is none; absent where the file does not have this layer
     * @param isSpeed whether it shares the scale of the other speeds
     */
    public record Row(
            String title,
            String status,
            State state,
            @Nullable IntToDoubleFunction values,
            boolean isSpeed) {}

    /** The rows of one side's actor, on the playhead's time axis. */
    public record Chart(String actor, FrameTimeline timeline, List<Row> rows) {}

    private LayersPainter() {}

    /** The stretch of the picture that time runs across. */
    public static Box timeArea(Box box) {
        return new Box(
                box.left() + LABELS,
                box.top() + HEADER,
                box.width() - LABELS - 14,
                box.height() - HEADER - ChartLayout.AXIS);
    }

    public static void paint(Raster raster, Box box, Chart chart, TimeSpan span) {
        raster.fill(box, Palette.BACKGROUND);
        String title = "Where the jitter comes in";
        double left = box.left() + 24 + Face.STRONG.width(title);
        raster.text(title, box.left() + 10, box.top() + HEADER / 2, 0, Face.STRONG, Palette.TEXT);
        raster.text(
                Face.SMALL.keepingStart(
                        "The speed of " + Labels.shortName(chart.actor) + " after each layer. A level line is smooth.",
                        box.right() - left),
                left,
                box.top() + HEADER / 2,
                0,
                Face.SMALL,
                Palette.MUTED);

        Box time = timeArea(box);
        int first = chart.timeline.frameAt(span.from());
        int last = span.lastFrameOf(chart.timeline);
        DoubleSummaryStatistics speeds = rangeOf(chart.rows.stream().filter(Row::isSpeed), first, last);
        double height = (time.height() + GAP) / chart.rows.size() - GAP;
        for (int index = 0; index < chart.rows.size(); index++) {
            Row row = chart.rows.get(index);
            Box whole = new Box(box.left() + 2, time.top() + index * (height + GAP), box.width() - 4, height);
            paintLabel(raster, whole, row);
            IntToDoubleFunction values = row.values;
            if (values != null) {
                DoubleSummaryStatistics range = row.isSpeed ? speeds : rangeOf(Stream.of(row), first, last);
                double margin = Math.min(7, height / 6);
                Box area = new Box(time.left(), whole.top() + margin, time.width(), height - 2 * margin);
                float[] inView = new float[last + 1 - first];
                Indexes.each(0, inView.length, frame -> inView[frame] = (float) values.applyAsDouble(first + frame));
                raster.clip(area.inset(-2));
                paintLine(
                        raster,
                        area,
                        chart.timeline,
                        span,
                        new Series(Side.A, Series.Style.LINE, first, inView),
                        range,
                        row.state == State.AT_FAULT);
                raster.unclip();
            }
        }
        TimeAxis.paint(raster, span, time, box.right());
    }

    /** With zero in it, so that a tremor is not blown up to look like a fault. */
    private static DoubleSummaryStatistics rangeOf(Stream<Row> rows, int first, int last) {
        return DoubleStream.concat(
                        DoubleStream.of(0),
                        rows.map(Row::values)
                                .filter(Objects::nonNull)
                                .flatMapToDouble(values ->
                                        IntStream.rangeClosed(first, last).mapToDouble(values)))
                .filter(Double::isFinite)
                .summaryStatistics();
    }

    private static void paintLabel(Raster raster, Box whole, Row row) {
        boolean atFault = row.state == State.AT_FAULT;
        raster.fill(whole, atFault ? Palette.FAIL : Palette.PANEL);
        raster.fill(whole.inset(1), atFault ? Raster.mix(Palette.BACKGROUND, Palette.FAIL, 28) : Palette.PANEL);
        double left = whole.left() + 12;
        if (whole.height() >= TWO_LINES) {
            raster.text(row.title, left, whole.centreY() - 8, 0, Face.STRONG, Palette.TEXT);
            raster.text(row.status, left, whole.centreY() + 9, 0, Face.SMALL, row.state.colour);
        } else {
            String sign = row.state == State.NOT_JUDGED ? "" : atFault ? "✕ " : "✓ ";
            raster.text(sign + row.title, left, whole.centreY(), 0, Face.PLAIN, row.state.colour);
        }
    }

    /** Frames that share a pixel's column are drawn as one stroke from their least to their greatest. */
    private static void paintLine(
            Raster raster,
            Box area,
            FrameTimeline timeline,
            TimeSpan span,
            Series series,
            DoubleSummaryStatistics range,
            boolean atFault) {
        int colour = atFault ? Palette.FAIL : Palette.MUTED;
        double height = HEADROOM * Math.max(Double.MIN_NORMAL, range.getMax() - range.getMin());
        boolean isDense = series.values().length > area.width();
        double lastX = Double.NaN;
        double lastY = Double.NaN;
        for (int frame = series.firstFrame(); frame < series.firstFrame() + series.values().length; frame++) {
            double x = span.x(timeline.seconds(frame), area);
            double y = area.bottom() - (series.at(frame) - range.getMin()) / height * area.height();
            if (!Double.isNaN(y + lastY)) {
                if (isDense) {
                    raster.fill(new Box(x, Math.min(y, lastY), 1, Math.abs(y - lastY)), colour);
                } else {
                    raster.line(lastX, lastY, x, y, atFault ? 1.8 : 1.2, colour);
                }
            }
            lastX = x;
            lastY = y;
        }
    }
}
