package lerpscope.paint.chart;

import lerpscope.paint.chart.Series.Style;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.raster.Shapes;
import lerpscope.recording.FrameTimeline;
import lerpscope.settings.Side;

/** Paints a plot's series: a mark a frame where there is room, and each pixel column's least and greatest otherwise. */
public final class SeriesPainter {
    private static final double LEAST_PITCH = 2.5;

    /** Thinner bars or half marks of A and B, side by side, look like one of a third colour. */
    private static final double LEAST_PITCH_OF_PAIRS = 5.6;

    private final Raster raster;
    private final Box area;
    private final Plot plot;
    private final FrameTimeline timeline;
    private final TimeSpan span;
    private final int firstFrame;
    private final int lastFrame;
    private final double pitch;
    private final long sides;
    private final Overlap overlap;

    private SeriesPainter(Raster raster, Box area, Plot plot, FrameTimeline timeline, TimeSpan span, Overlap overlap) {
        this.overlap = overlap;
        this.raster = raster;
        this.area = area;
        this.plot = plot;
        this.timeline = timeline;
        this.span = span;
        firstFrame = timeline.frameAt(span.from());
        lastFrame = span.lastFrameOf(timeline);
        pitch = timeline.size() == 1 ? area.width() : area.width() / (span.length() * timeline.fps());
        sides = plot.series().stream().filter(Series::isMain).count();
    }

    public static void paint(Raster raster, Box area, Plot plot, SideTimelines timelines, TimeSpan span) {
        Overlap overlap = new Overlap(area, plot, timelines, span);
        for (Series series : plot.series()) {
            SeriesPainter painter = new SeriesPainter(raster, area, plot, timelines.of(series.side()), span, overlap);
            if (painter.pitch
                    >= (series.style() == Style.BARS && painter.sides > 1 ? LEAST_PITCH_OF_PAIRS : LEAST_PITCH)) {
                painter.paintFrames(series);
            } else {
                painter.paintColumns(series);
            }
        }
    }

    private void paintFrames(Series series) {
        double lastX = 0;
        double lastY = Double.NaN;
        int colour = series.colour();
        double half = Math.min(series.side() == Side.A ? 3.5 : 3, pitch * (series.side() == Side.A ? 0.38 : 0.32));
        for (int frame = firstFrame; frame <= lastFrame; frame++) {
            double value = series.at(frame);
            double x = span.x(timeline.seconds(frame), area);
            double y = y(value);
            if (!Double.isNaN(value)) {
                switch (series.style()) {
                    case BARS -> paintBar(series, x, y);
                    case HOLLOW ->
                        Shapes.ring(
                                raster,
                                x,
                                y,
                                overlap.sharesMark(series, x, y) && series.side() == Side.B ? half + 3 : half,
                                colour);
                    case LINE -> {
                        paintLine(series, lastX, lastY, x, y);
                        paintMark(series, x, y, half);
                    }
                    case REFERENCE -> {
                        join(lastX, lastY, x, lastY, colour);
                        join(x, lastY, x, y, colour);
                    }
                }
                markOverflow(series, value, x);
            }
            lastX = x;
            lastY = y;
        }
    }

    private void paintMark(Series series, double x, double y, double half) {
        boolean shared = overlap.sharesMark(series, x, y);
        if (shared && pitch >= LEAST_PITCH_OF_PAIRS) {
            Shapes.halfSideMark(raster, series.side(), x, y, Math.min(4, pitch * 0.45), series.colour());
        } else if (!shared || Overlap.ownerOfStripe(x) == series.side()) {
            Shapes.sideMark(raster, series.side(), x, y, half, series.colour());
        }
    }

    private void paintLine(Series series, double fromX, double fromY, double toX, double toY) {
        int colour = Palette.faded(series.colour(), 0.7);
        if (!overlap.sharesLine(series, fromX, fromY, toX, toY)) {
            join(fromX, fromY, toX, toY, colour);
            return;
        }
        double slope = (toY - fromY) / (toX - fromX);
        double until = Math.min(toX, area.right());
        for (double x = Math.max(fromX, area.left()); x < until; x = Overlap.nextStripe(x)) {
            if (Overlap.ownerOfStripe(x) == series.side()) {
                double end = Math.min(until, Overlap.nextStripe(x));
                join(x, fromY + (x - fromX) * slope, end, fromY + (end - fromX) * slope, series.colour());
            }
        }
    }

    private void join(double fromX, double fromY, double toX, double toY, int colour) {
        if (!Double.isNaN(fromY)) {
            raster.line(fromX, fromY, toX, toY, 1, colour);
        }
    }

    /** A stands left of its frame's time, and B right. */
    private void paintBar(Series series, double x, double y) {
        double width = Math.max(1, Math.min(12, Math.floor(pitch * (sides > 1 ? 0.36 : 0.6))));
        double gap = pitch > 12 ? 0.5 : 0;
        double left = sides == 1 ? x - width / 2 : series.side() == Side.A ? x - width - gap : x + gap;
        raster.fill(
                new Box(left, Math.min(y, area.bottom() - 1), width, Math.max(1, area.bottom() - y)), series.colour());
    }

    private void paintColumns(Series series) {
        double columnsPerNano = area.width() / span.length() / 1e9;
        long fromNanos = Math.round(span.from() * 1e9);
        long[] times = timeline.timeNanos();
        int column = Integer.MIN_VALUE;
        float least = Float.NaN;
        float greatest = Float.NaN;
        float last = Float.NaN;
        int end = Math.min(lastFrame + 1, series.firstFrame() + series.values().length);
        for (int frame = Math.max(firstFrame, series.firstFrame()); frame < end; frame++) {
            int frameColumn = (int) ((times[frame] - fromNanos) * columnsPerNano);
            if (frameColumn != column) {
                paintColumn(series, column, least, greatest);
                // Starting from the last value joins each column to the one before.
                least = series.style() == Style.HOLLOW ? Float.NaN : last;
                greatest = least;
                column = frameColumn;
            }
            last = series.values()[frame - series.firstFrame()];
            least = last < least || Float.isNaN(least) ? last : least;
            greatest = last > greatest || Float.isNaN(greatest) ? last : greatest;
        }
        paintColumn(series, column, least, greatest);
    }

    private void paintColumn(Series series, int column, float least, float greatest) {
        if (Float.isNaN(least)) {
            return;
        }
        for (int across = column; across < column + Math.max(1, Math.ceil(pitch)); across++) {
            overlap.paintColumn(raster, series, across, y(greatest) - 1, y(least) + 1);
        }
        markOverflow(series, greatest, area.left() + column);
    }

    /** On a bar the mark sits lower, since the top edge has the crosses of failing frames. */
    private void markOverflow(Series series, double value, double x) {
        if (value > plot.high()) {
            Shapes.arrow(raster, x, area.top() + (series.style() == Style.BARS ? 19 : 2), 5, 0, -1, Palette.TEXT);
        }
    }

    private double y(double value) {
        return plot.clampedY(value, area);
    }
}
