package lerpscope.paint.chart;

import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.raster.Shapes;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;

/** The line over a chart: its title, what it means, and each side's value. Each part gets only the room that is left. */
final class ChartHeader {
    private static final double LEAST_READOUT_WIDTH = 80;
    private static final double GAP = 12;
    private static final String FAILS = "× fails a measure";

    private final Raster raster;
    private final ActorCharts charts;
    private final SideTimelines timelines;
    private final double y;
    private double left;
    private double right;

    ChartHeader(Raster raster, ActorCharts charts, double leftEdge, Box area) {
        this.raster = raster;
        this.charts = charts;
        timelines = charts.timelines();
        y = area.top() - 13;
        left = leftEdge + GAP;
        right = area.right();
    }

    /** Reads out the frame under the pointer, or else the playhead's. */
    void paint(ChartKind kind, Plot plot, ChartState view) {
        Playhead hover = view.hover();
        if (kind != ChartKind.ALPHA_HISTOGRAM) {
            paintValues(plot, hover != null ? hover : view.playhead());
        }
        String title = Face.STRONG.keepingStart(plot.title(), right - left);
        raster.text(title, left, y, 0, Face.STRONG, Palette.TEXT);
        left += Face.STRONG.width(title) + GAP;
        if (hover != null && kind != ChartKind.ALPHA_HISTOGRAM) {
            String time = Decimals.fixed(hover.seconds(), 3) + " s";
            firstThatFits(right - left, frameNumbers(hover) + time, time)
                    .ifPresent(text -> raster.text(text, right, y, 1, Face.SMALL, Palette.TEXT));
            return;
        }
        String gist = kind.help().split(";", -1)[0];
        if (kind == ChartKind.STRIDE
                && charts.chartedActors().stream()
                        .anyMatch(charted -> !charted.failing().isEmpty())
                && width(gist) + GAP + width(FAILS) <= right - left) {
            raster.text(FAILS, right, y, 1, Face.SMALL, Palette.FAIL);
            right -= width(FAILS) + GAP;
        }
        firstThatFits(right - left, kind.help(), gist)
                .ifPresent(text -> raster.text(text, left, y, 0, Face.SMALL, Palette.MUTED));
    }

    private void paintValues(Plot plot, Playhead at) {
        for (int index = plot.series().size() - 1; index >= 0; index--) {
            Series series = plot.series().get(index);
            if (series.isMain()) {
                double value =
                        timelines.covers(series.side(), at.seconds()) ? series.at(at.frame(series.side())) : Double.NaN;
                String text = series.side() + " " + Decimals.fixed(value, plot.decimals());
                // The room is that of the axis's longest number, so that it holds still while the value changes.
                String longest = "A " + Decimals.fixed(-Math.max(-plot.low(), plot.high()), plot.decimals());
                right -= Math.max(LEAST_READOUT_WIDTH, Math.max(width(longest), width(text)) + 22);
                Shapes.sideMark(raster, series.side(), right + 8, y, 4, series.colour());
                raster.text(text, right + 17, y, 0, Face.SMALL, series.colour());
            }
        }
        right -= GAP / 2;
    }

    private String frameNumbers(Playhead at) {
        return Stream.of(Side.values())
                .filter(side -> timelines.covers(side, at.seconds()) && (side == Side.A || !timelines.shareFrames()))
                .map(side -> (timelines.shareFrames() ? "" : side + " ") + "frame "
                        + timelines.of(side).numbers()[at.frame(side)] + ", ")
                .collect(Collectors.joining());
    }

    private Optional<String> firstThatFits(double room, String... texts) {
        return Stream.of(texts).filter(text -> width(text) <= room).findFirst();
    }

    private double width(String text) {
        return Face.SMALL.width(text);
    }
}
