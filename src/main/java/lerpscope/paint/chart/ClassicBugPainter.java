package lerpscope.paint.chart;

import static java.util.Objects.requireNonNull;

import java.awt.geom.RoundRectangle2D;
import java.util.List;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.RunnerLog;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;

/** Draws why each of the two classic bugs happens, from the frames of the run itself. */
public final class ClassicBugPainter {
    private static final double LABELS = 52;
    private static final int FRAMES_SHOWN = 4;

    /** The two ends that a side blends between, and where it draws the actor, all in steps behind the newest end. */
    public record Segment(Side side, double previous, double drawn, double alpha) {}

    private ClassicBugPainter() {}

    /** The frames around one that brings a tick, on a line with the ticks, and what each side takes for α there. */
    public static void paintClocks(Raster raster, Box box, ActorCharts charts, int frame) {
        raster.fill(box, Palette.PANEL);
        FrameTimeline timeline = charts.chartedActors().get(0).recording().timeline();
        RunnerLog runner = requireNonNull(timeline.runner());
        double frameSeconds = timeline.lengthNanos(frame) / 1e9;
        double now = timeline.seconds(frame);
        TimeSpan span = new TimeSpan(now - 1.5 * frameSeconds, now + (FRAMES_SHOWN - 1.5) * frameSeconds);
        Box time = new Box(box.left() + LABELS, box.top(), box.width() - LABELS, box.height());
        double row = Math.min(26, box.height() / 5.2);
        double ticksY = box.top() + 1.1 * row;
        double framesY = ticksY + 1.35 * row;
        paintRule(raster, box, "Ticks", ticksY);
        paintRule(raster, box, "Frames", framesY);

        double sinceTick = runner.leftoverTicks()[frame] / runner.tickRate();
        double x = span.x(now, time);
        paintDuration(raster, span.x(now - sinceTick, time), x, ticksY, Side.B, millis(sinceTick) + " since the tick");
        paintDuration(raster, span.x(now - frameSeconds, time), x, framesY, Side.A, "A counts " + millis(frameSeconds));
        double tickSeconds = 1 / runner.tickRate();
        for (int tick = (int) Math.ceil((span.from() - now + sinceTick) / tickSeconds);
                now - sinceTick + tick * tickSeconds < span.to();
                tick++) {
            raster.fill(
                    new Box(span.x(now - sinceTick + tick * tickSeconds, time) - 1.5, ticksY - 7, 3, 14), Palette.TEXT);
        }

        double alphaY = framesY + row;
        raster.stroke(
                new RoundRectangle2D.Double(
                        x - 23,
                        alphaY - 0.42 * row,
                        46,
                        0.04 * row + 0.8 * row * charts.chartedActors().size(),
                        8,
                        8),
                1,
                Palette.FAIL);
        for (ChartedActor charted : charts.chartedActors()) {
            int colour = Palette.of(charted.side());
            raster.text("α in " + charted.side(), box.left(), alphaY, 0, Face.PLAIN, colour);
            for (int each = frame - 1; each < frame - 1 + FRAMES_SHOWN && charted.sampleOn(each) >= 0; each++) {
                double across = span.x(timeline.seconds(each), time);
                raster.disc(across, framesY, 4, Palette.TEXT);
                raster.text(
                        Decimals.fixed(charted.alpha(charted.sampleOn(each)), 2),
                        across,
                        alphaY,
                        0.5,
                        each == frame ? Face.STRONG : Face.PLAIN,
                        colour);
            }
            alphaY += 0.8 * row;
        }
    }

    private static String millis(double seconds) {
        return Decimals.upTo(1000 * seconds, seconds < 0.01 ? 1 : 0) + " ms";
    }

    private static void paintRule(Raster raster, Box box, String name, double y) {
        raster.text(name, box.left(), y, 0, Face.PLAIN, Palette.MUTED);
        raster.fill(new Box(box.left() + LABELS, y - 0.5, box.width() - LABELS, 1), Palette.MUTED);
    }

    private static void paintDuration(Raster raster, double from, double to, double y, Side side, String text) {
        raster.fill(new Box(from, y - 5, to - from, 10), Palette.of(side));
        raster.text(text, to + 8, y - 13, 0, Face.SMALL, Palette.of(side));
    }

    /** Each side's segment on one frame, with the actor where α puts it. */
    public static void paintSegments(Raster raster, Box box, List<Segment> segments) {
        raster.fill(box, Palette.PANEL);
        double row = Math.min(62, box.height() / segments.size());
        double right = box.right() - 126;
        double step = right - box.left() - LABELS - 10;
        double y = box.top() + 0.36 * row;
        for (Segment segment : segments) {
            int colour = Palette.of(segment.side);
            double left = right - step * Math.min(1, segment.previous);
            raster.text(segment.side.name(), box.left() + 2, y, 0, Face.STRONG, colour);
            raster.fill(new Box(left, y - 1, right - left, 2), colour);
            raster.fill(new Box(left - 1.5, y - 8, 3, 16), Palette.TEXT);
            raster.fill(new Box(right - 1.5, y - 8, 3, 16), Palette.TEXT);
            raster.disc(right - step * Math.min(1, segment.drawn), y, 7, colour);
            boolean isOnePlace = right - left < 60;
            if (!isOnePlace) {
                raster.text("previous", left, y + 18, 0.5, Face.SMALL, Palette.MUTED);
            }
            raster.text(isOnePlace ? "previous = current" : "current", right, y + 18, 0.5, Face.SMALL, Palette.MUTED);
            raster.text("α " + Decimals.fixed(segment.alpha, 2), box.right() - 50, y, 0, Face.PLAIN, colour);
            y += row;
        }
    }
}
