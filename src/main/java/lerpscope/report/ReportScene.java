package lerpscope.report;

import lerpscope.document.ComparisonSnapshot;
import lerpscope.document.SideCaptions;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.paint.chart.Playhead;
import lerpscope.paint.chart.SideTimelines;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.recording.FrameTimeline;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;

/** What both of a report's pictures are drawn from, and the headings that they share. */
record ReportScene(ComparisonSnapshot snapshot, ReportExcerpt excerpt) {
    static final double MARGIN = 12;
    static final double TITLE_HEIGHT = 26;
    private static final double SIDE_TITLE_HEIGHT = 28;

    ReportFocus focus() {
        return excerpt.focus();
    }

    /** Of the side that shows the subject, on the playhead's time axis. */
    FrameTimeline timeline() {
        return snapshot.timelines().of(focus().side());
    }

    int worstFrame() {
        return frameAt(focus().seconds());
    }

    int frameAt(double seconds) {
        return timeline().frameAt(seconds + SideTimelines.HAIR_SECONDS);
    }

    Playhead playhead(int frame) {
        return snapshot.timelines().on(focus().side(), frame);
    }

    ChartedActor charted() {
        return snapshot.charts().charted(focus().side()).orElseThrow();
    }

    TimeSpan framesAroundWorst(int frames) {
        return excerpt.around(timeline().size() > 1 ? frames / timeline().fps() : 1);
    }

    /** A picture is often passed on alone, so it names its actor, its cause and its range. */
    void paintTitle(Raster raster) {
        String range = words(excerpt.range());
        double rangeWidth = Face.SMALL.width(range) + 2 * MARGIN;
        double width = raster.bounds().width();
        raster.fill(raster.bounds(), Palette.BACKGROUND);
        raster.text(range, width - MARGIN, 16, 1, Face.SMALL, Palette.MUTED);
        raster.clip(new Box(0, 0, width - rangeWidth, TITLE_HEIGHT));
        raster.text(focus().caption(), MARGIN, 16, 0, Face.STRONG, Palette.TEXT);
        raster.unclip();
    }

    static String words(TimeSpan span) {
        return Decimals.upTo(span.from(), 3) + " to " + Decimals.upTo(span.to(), 3) + " s";
    }

    /** Writes a side's title over its column, and returns the box under it. */
    Box headed(Raster raster, Side side, double seconds, double height) {
        double width = (raster.bounds().width() - MARGIN) / snapshot.sides().size() - MARGIN;
        return headed(
                raster,
                side,
                seconds,
                new Box(
                        MARGIN + (side == Side.A ? 0 : width + MARGIN),
                        TITLE_HEIGHT,
                        width,
                        SIDE_TITLE_HEIGHT + height));
    }

    /** The same in any part of the picture. */
    Box headed(Raster raster, Side side, double seconds, Box part) {
        Box column = new Box(part.left(), part.top(), part.width(), SIDE_TITLE_HEIGHT);
        String absent = snapshot.timelines().covers(side, seconds) ? "" : " (not recorded at this time)";
        raster.clip(column);
        raster.text(
                side + "  " + SideCaptions.title(snapshot.source(), side) + absent,
                column.left(),
                column.centreY(),
                0,
                Face.STRONG,
                Palette.of(side));
        raster.unclip();
        return new Box(column.left(), column.bottom(), part.width(), part.height() - SIDE_TITLE_HEIGHT);
    }
}
