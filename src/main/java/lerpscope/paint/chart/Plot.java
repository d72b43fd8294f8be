package lerpscope.paint.chart;

import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import lerpscope.paint.raster.AxisScales;
import lerpscope.paint.raster.Box;
import lerpscope.recording.FrameTimeline;
import lerpscope.settings.LengthUnit;

/**
 * A chart's series and the y range that A and B share.
 *
 * @param rules the values at which the y axis has a line and a label
 * @param decimals of the values that are read out
 * @param leastTop of a plot whose range follows what is in view; empty where the range is fixed
 */
public record Plot(
        String title,
        List<Series> series,
        double low,
        double high,
        List<Double> rules,
        int decimals,
        OptionalDouble leastTop) {
    /** From zero to a round number. */
    public static Plot upTo(String title, List<Series> series, double least, int decimals) {
        return upTo(title, series, least, decimals, OptionalDouble.empty());
    }

    private static Plot upTo(String title, List<Series> series, double least, int decimals, OptionalDouble leastTop) {
        double top = AxisScales.top(least);
        return new Plot(title, series, 0, top * 1.06, List.of(0.0, top / 2, top), decimals, leastTop);
    }

    static Plot fitted(
            String title, List<Series> series, double leastTop, int decimals, ToDoubleFunction<Series> topOf) {
        double top = series.stream().mapToDouble(topOf).max().orElse(0);
        return upTo(title, series, Math.max(leastTop, 1.1 * top), decimals, OptionalDouble.of(leastTop));
    }

    /** Fitted to the motion in view, unless its range is fixed. */
    Plot within(TimeSpan span, SideTimelines timelines) {
        return leastTop.isEmpty()
                ? this
                : fitted(title, series, leastTop.getAsDouble(), decimals, each -> {
                    FrameTimeline timeline = timelines.of(each.side());
                    return each.usualTop(timeline.frameAt(span.from()), span.lastFrameOf(timeline));
                });
    }

    Plot in(LengthUnit lengths) {
        double factor = lengths.perUnit();
        return upTo(
                title.contains("(units")
                        ? title.replace("(units", "(" + lengths.name())
                        : title + " (" + lengths.name() + ")",
                series.stream().map(each -> each.times(factor)).toList(),
                rules.isEmpty() ? 1 : rules.get(rules.size() - 1) * factor,
                Math.max(1, decimals - (int) Math.log10(factor)),
                leastTop.stream().map(top -> top * factor).findFirst());
    }

    public double y(double value, Box area) {
        return area.bottom() - (value - low) / (high - low) * area.height();
    }

    /** A value beyond the range lies on its edge. */
    double clampedY(double value, Box area) {
        return y(value < low ? low : value > high ? high : value, area);
    }

    public double valueAt(double y, Box area) {
        return low + (area.bottom() - y) / area.height() * (high - low);
    }
}
