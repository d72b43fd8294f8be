package lerpscope.paint.chart;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import lerpscope.paint.raster.AxisScales;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.raster.Shapes;
import lerpscope.recording.FrameTimeline;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/** Paints a stack of charts of the selected actor on one time axis. */
public final class ChartPainter {
    private final Raster raster;
    private final ChartLayout layout;
    private final ActorCharts charts;
    private final ChartState view;
    private final SideTimelines timelines;
    private final ChartMarks marks;

    private ChartPainter(Raster raster, ChartLayout layout, ActorCharts charts, ChartState view) {
        this.raster = raster;
        this.layout = layout;
        this.charts = charts;
        this.view = view;
        timelines = charts.timelines();
        marks = new ChartMarks(raster, charts, view.span());
    }

    /** The histogram, if it is asked for, must come last. */
    public static void paint(Raster raster, ChartLayout layout, ActorCharts charts, ChartState view) {
        raster.fill(layout.box(), Palette.BACKGROUND);
        ChartPainter painter = new ChartPainter(raster, layout, charts, view);
        List<ChartKind> kinds = layout.kinds();
        for (int index = 0; index < kinds.size(); index++) {
            if (kinds.get(index) == ChartKind.ALPHA_HISTOGRAM) {
                painter.paintHistogram(layout.area(index));
                continue;
            }
            painter.paintChart(kinds.get(index), layout.area(index), index == 0);
            if (index + 1 == kinds.size() || kinds.get(index + 1) == ChartKind.ALPHA_HISTOGRAM) {
                TimeAxis.paint(
                        raster, view.span(), layout.area(index), layout.box().right());
            }
        }
    }

    private void paintChart(ChartKind kind, Box area, boolean first) {
        Plot whole = charts.plot(kind, view.lengths());
        Plot plot = kind == ChartKind.POSITION ? aroundVisible(whole) : whole.within(view.span(), timelines);
        raster.clip(area);
        marks.paintTickBands(area);
        marks.paintStops(area);
        TimeSpan selection = view.selection();
        if (selection != null) {
            double left = view.span().x(view.span().clamp(selection.from()), area);
            raster.fill(
                    new Box(
                            left,
                            area.top(),
                            view.span().x(view.span().clamp(selection.to()), area) - left,
                            area.height()),
                    Palette.faded(Palette.ACCENT, 0.18));
        }
        raster.unclip();
        paintFrame(plot, area, kind == ChartKind.ALPHA);
        new ChartHeader(raster, charts, layout.box().left(), area).paint(kind, plot, view);
        raster.clip(area.inset(-4));
        if (kind == ChartKind.TICK_DISTANCE) {
            // The bars go over the handles, since a handle would hide the very tips that it is set against.
            view.thresholds()
                    .forEach((side, threshold) -> Shapes.dashedRule(
                            raster,
                            area.left() + (side == Side.A ? 0 : 4),
                            area.right(),
                            thresholdY(plot, area, threshold * view.lengths().perUnit()),
                            Palette.of(side)));
            view.thresholds().forEach((side, threshold) -> paintHandle(plot, area, side, threshold));
        }
        SeriesPainter.paint(raster, area, plot, timelines, view.span());
        if (first) {
            marks.paintEvents(area);
        }
        if (kind == ChartKind.STRIDE) {
            marks.labelStops(area);
            marks.paintFailures(area);
        }
        paintCursor(view.hover(), area, Palette.MUTED);
        paintCursor(view.playhead(), area, Palette.PLAYHEAD);
        raster.unclip();
    }

    /** A threshold that is off rests at the top edge, from where it can be dragged down. */
    public static double thresholdY(Plot plot, Box area, double length) {
        return plot.y(length == 0 ? plot.high() : Math.min(length, plot.high()), area);
    }

    private void paintHandle(Plot plot, Box area, Side side, double threshold) {
        double y = thresholdY(plot, area, threshold * view.lengths().perUnit());

        String text = side + " threshold " + view.lengths().threshold(threshold) + " ↕";
        double width = Face.SMALL.width(text) + 12;
        Box handle = new Box(
                side == Side.A ? area.centreX() - width - 4 : area.centreX() + 4,
                Math.max(area.top() - 4, y - 8),
                width,
                16);
        raster.fill(handle, Palette.of(side));
        raster.fill(handle.inset(1), Palette.INSET);
        raster.text(text, handle.centreX(), handle.centreY(), 0.5, Face.SMALL, Palette.of(side));
    }

    private void paintCursor(@Nullable Playhead cursor, Box area, int colour) {
        if (cursor != null) {
            double x = view.span().x(cursor.seconds(), area);
            raster.line(x, area.top() - 3, x, area.bottom(), 1.4, colour);
        }
    }

    private void paintFrame(Plot plot, Box area, boolean dashedCaps) {
        double lastLabelY = Double.POSITIVE_INFINITY;
        int decimals = plot.rules().stream()
                .mapToInt(rule -> new BigDecimal(Decimals.upTo(rule, 7)).scale())
                .max()
                .orElse(0);
        for (double rule : plot.rules()) {
            double y = plot.y(rule, area);
            if (dashedCaps && rule >= 1) {
                Shapes.dashedRule(raster, area.left(), area.right(), y, Palette.faded(Palette.MUTED, 0.5));
            } else {
                raster.fill(new Box(area.left(), y - 0.5, area.width(), 1), Palette.BORDER);
            }
            if (lastLabelY - y >= 11) {
                raster.text(axisLabel(plot, rule, decimals, area), area.left() - 7, y, 1, Face.SMALL, Palette.MUTED);
                lastLabelY = y;
            }
        }
    }

    /** A number too long for the margin is given as a power of ten, or by its last digits where only they differ. */
    private String axisLabel(Plot plot, double rule, int decimals, Box area) {
        double room = area.left() - layout.box().left() - 8;
        String label = Decimals.fixed(rule, decimals);
        return plot.low() == 0 && rule > 0 && Face.SMALL.width(label) > room
                ? String.format(Locale.ROOT, "%.1e", rule).replaceAll("(\\.0)?e\\+?(-?)0*", "e$2")
                : Face.SMALL.keepingEnd(label, room);
    }

    /** A round height that changes seldom, centred on what is in sight. */
    private Plot aroundVisible(Plot plot) {
        DoubleSummaryStatistics seen = new DoubleSummaryStatistics();
        for (Series series : plot.series()) {
            FrameTimeline timeline = timelines.of(series.side());
            IntStream.rangeClosed(
                            timeline.frameAt(view.span().from()),
                            timeline.frameAt(view.span().to()))
                    .mapToDouble(series::at)
                    .filter(Double::isFinite)
                    .forEach(seen);
        }
        double middle = seen.getCount() == 0 ? 0 : (seen.getMin() + seen.getMax()) / 2;
        double height = AxisScales.step(Math.max(
                1.1 * (seen.getMax() - seen.getMin()),
                4 * charts.usualStride() * view.lengths().perUnit()));
        double step = AxisScales.step(height / 3);
        List<Double> rules = DoubleStream.iterate(Math.ceil((middle - height / 2) / step) * step, rule -> rule + step)
                .limit(4)
                .filter(rule -> rule <= middle + height / 2)
                .boxed()
                .toList();
        return new Plot(
                plot.title(),
                plot.series(),
                middle - height / 2,
                middle + height / 2,
                rules,
                plot.decimals(),
                OptionalDouble.empty());
    }

    private void paintHistogram(Box area) {
        Plot plot = charts.plot(ChartKind.ALPHA_HISTOGRAM);
        paintFrame(plot, area, false);
        new ChartHeader(raster, charts, layout.box().left(), area).paint(ChartKind.ALPHA_HISTOGRAM, plot, view);
        int bins = plot.series().get(0).values().length;
        double pitch = area.width() / bins;
        for (int bin = 0; bin < bins; bin++) {
            double centre = area.left() + (bin + 0.5) * pitch;
            for (Series series : plot.series()) {
                double y = plot.y(series.at(bin), area);
                if (series.at(bin) > 0) {
                    raster.fill(
                            new Box(
                                    series.side() == Side.A ? centre - pitch * 0.4 : centre,
                                    y,
                                    pitch * 0.4,
                                    area.bottom() - y),
                            series.colour());
                }
            }
            if (bin % 5 == 0) {
                raster.text(
                        Decimals.upTo(bin / (bins - 1.0), 2),
                        centre,
                        area.bottom() + 13,
                        0.5,
                        Face.SMALL,
                        Palette.MUTED);
            }
        }
    }
}
