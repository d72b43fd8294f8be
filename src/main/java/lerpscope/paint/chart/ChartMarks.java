package lerpscope.paint.chart;

import lerpscope.analysis.segments.Interval;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.raster.Shapes;
import lerpscope.recording.Events;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.RunnerLog;
import lerpscope.settings.Side;

/** What lies behind and over the series: tick bands, freezes, events and failing samples. */
final class ChartMarks {
    private static final int BAND = 0xFF141A22;
    private static final double LEAST_BAND = 5;

    private final Raster raster;
    private final ActorCharts charts;

    private final TimeSpan span;

    ChartMarks(Raster raster, ActorCharts charts, TimeSpan span) {
        this.raster = raster;
        this.charts = charts;
        this.span = span;
    }

    /** Those of the first side that has the actor. */
    void paintTickBands(Box area) {
        FrameTimeline timeline = timelineOf(charts.chartedActors().get(0));
        int firstFrame = timeline.frameAt(span.from());
        int lastFrame = span.lastFrameOf(timeline);
        int[] ticks = timeline.newestTick();
        if (ticks[lastFrame] - ticks[firstFrame] > area.width() / LEAST_BAND) {
            return;
        }
        double left = Math.max(area.left(), span.x(timeline.startSeconds(), area));
        for (int frame = firstFrame + 1; frame <= lastFrame + 1; frame++) {
            if (frame > lastFrame || ticks[frame] != ticks[frame - 1]) {
                double right = frame > lastFrame
                        ? Math.min(area.right(), span.x(timeline.endSeconds(), area))
                        : span.x(tickStart(timeline, frame), area);
                if (ticks[frame - 1] % 2 != 0 && right > left) {
                    raster.fill(new Box(left, area.top(), right - left, area.height()), BAND);
                }
                left = right;
            }
        }
    }

    private static double tickStart(FrameTimeline timeline, int frame) {
        RunnerLog runner = timeline.runner();
        double frameSeconds = timeline.lengthNanos(frame) / 1e9;
        return timeline.seconds(frame)
                - (runner == null
                        ? frameSeconds / 2
                        : Math.min(frameSeconds, runner.leftoverTicks()[frame] / runner.tickRate()));
    }

    /** Freezes and pauses, marked or not. With two sides, A's shade the upper half and B's the lower. */
    void paintStops(Box area) {
        eachStop(area, (side, shade, word) -> raster.fill(shade, Palette.faded(Palette.of(side), 0.2)));
    }

    /** Each on a dark plate, since a picture that jitters in a pause has bars there. */
    void labelStops(Box area) {
        eachStop(area, (side, shade, word) -> {
            String named = side + " " + word;
            String label = shade.width() > Face.SMALL.width(named) + 8 ? named : word;
            double width = Face.SMALL.width(label);
            if (shade.width() > width && shade.height() > 16) {
                raster.fill(
                        new Box(shade.centreX() - width / 2 - 3, shade.centreY() - 7, width + 6, 15),
                        Palette.faded(Palette.BACKGROUND, 0.8));
                raster.text(label, shade.centreX(), shade.centreY(), 0.5, Face.SMALL, Palette.of(side));
            }
        });
    }

    @FunctionalInterface
    private interface StopPainter {
        void paint(Side side, Box shade, String word);
    }

    /** With the part of each that is in sight. */
    private void eachStop(Box area, StopPainter painter) {
        double height = area.height() / charts.chartedActors().size();
        double top = area.top();
        for (ChartedActor charted : charts.chartedActors()) {
            int offset = charted.track().actor().firstFrame();
            int firstFrame = timelineOf(charted).frameAt(span.from());
            int lastFrame = span.lastFrameOf(timelineOf(charted));
            for (Interval stop : charted.analysis().segments().intervals()) {
                String word = stopWord(isPauseOfTheRunner(charted, stop) ? Interval.Kind.PAUSE : stop.kind());
                if (word.isEmpty() || offset + stop.until() < firstFrame || offset + stop.from() > lastFrame) {
                    continue;
                }
                double left = Math.max(area.left(), x(charted, Math.max(0, offset + stop.from() - 1), area));
                double right = Math.min(area.right(), x(charted, offset + stop.until() - 1, area));
                painter.paint(charted.side(), new Box(left, top, Math.max(0, right - left), height), word);
            }
            top += height;
        }
    }

    /** A replay marks the frames that it holds through a pause as frozen. It is the same pause as the recording's. */
    private static boolean isPauseOfTheRunner(ChartedActor charted, Interval stop) {
        RunnerLog runner = charted.recording().timeline().runner();
        return stop.kind() == Interval.Kind.FREEZE
                && runner != null
                && runner.paused().get(charted.track().actor().firstFrame() + stop.from());
    }

    private static String stopWord(Interval.Kind kind) {
        return switch (kind) {
            case FREEZE -> "frozen";
            case PAUSE -> "paused";
            case SLOW_MOTION -> "slow motion";
            case LOST_TIME, STALL, JUMP, RECOVERY, MOVED_BETWEEN_TICKS, HIT_SHAKE -> "";
        };
    }

    /** Sides that share their frames show the same events. Otherwise each has a row of its own. */
    void paintEvents(Box area) {
        if (charts.timelines().shareFrames()) {
            paintEvents(charts.chartedActors().get(0), "", area);
            return;
        }
        for (ChartedActor charted : charts.chartedActors()) {
            double down = charted.side() == Side.A ? 0 : 12;
            paintEvents(
                    charted,
                    charted.side() + " ",
                    new Box(area.left(), area.top() + down, area.width(), area.height() - down));
        }
    }

    private void paintEvents(ChartedActor charted, String prefix, Box area) {
        double freeFrom = Double.NEGATIVE_INFINITY;
        int lastFrame = span.lastFrameOf(timelineOf(charted));
        for (int frame = timelineOf(charted).frameAt(span.from()); frame <= lastFrame; frame++) {
            int sample = charted.sampleOn(frame);
            int events = sample < 0 ? 0 : charted.events(sample);
            if (Events.has(events, TimelinePainter.MARKED_EVENTS)) {
                double x = x(charted, frame, area);
                raster.fill(new Box(x, area.top(), 1, area.height()), Palette.faded(Palette.PASS, 0.6));
                Shapes.arrow(raster, x + 0.5, area.top() + 3, 5, 0, 1, Palette.PASS);
                double width = Face.SMALL.width(prefix + word(events));
                if (x > freeFrom && x + 7 + width <= area.right()) {
                    raster.fill(new Box(x + 5, area.top(), width + 4, 13), Palette.BACKGROUND);
                    raster.text(prefix + word(events), x + 7, area.top() + 6, 0, Face.SMALL, Palette.PASS);
                    freeFrom = x + 14 + width;
                }
            }
        }
    }

    private static String word(int events) {
        if (Events.has(events, Events.LOAD)) {
            return "floor load";
        }
        return Events.has(events, Events.SPAWN) ? "spawn" : Events.has(events, Events.TELEPORT) ? "teleport" : "hit";
    }

    /** A cross for each failing sample: A's in the upper row and B's in the lower. */
    void paintFailures(Box area) {
        for (ChartedActor charted : charts.chartedActors()) {
            int offset = charted.track().actor().firstFrame();
            int firstFrame = timelineOf(charted).frameAt(span.from());
            int lastFrame = span.lastFrameOf(timelineOf(charted));
            double y = area.top() + (charted.side() == Side.A ? 1 : 9);
            double freeFrom = Double.NEGATIVE_INFINITY;
            int sample = charted.failing().nextSetBit(Math.max(0, firstFrame - offset));
            for (;
                    sample >= 0 && offset + sample <= lastFrame;
                    sample = charted.failing().nextSetBit(sample + 1)) {
                double x = x(charted, offset + sample, area);
                if (x > freeFrom) {
                    Shapes.cross(raster, x, y, 2.5, charted.side() == Side.A ? Palette.FAIL : Palette.SIDE_B);
                    freeFrom = x + 5;
                }
            }
        }
    }

    private double x(ChartedActor charted, int frame, Box area) {
        return span.x(timelineOf(charted).seconds(frame), area);
    }

    private FrameTimeline timelineOf(ChartedActor charted) {
        return charts.timelines().of(charted.side());
    }
}
