package lerpscope.paint.chart;

import java.awt.BasicStroke;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import lerpscope.analysis.HitCost;
import lerpscope.analysis.ShownHit;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
import lerpscope.settings.Decimals;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/** How fast the picture of attacker, victim and a bystander runs around one hit. Each side's time counts from its hit. */
public final class HitSpeedPainter {
    private record Row(String role, Function<ShownHit, Optional<Track>> actor) {}

    private static final List<Row> ROWS = List.of(
            new Row(
                    "attacker",
                    hit -> Optional.of(hit.attacker())
                            .filter(known -> !hit.attack().attacker().isEmpty())),
            new Row("victim", hit -> Optional.of(hit.victim())),
            new Row("bystander", ShownHit::bystander));

    private static final double LEFT = 112;
    private static final double RIGHT = 14;
    private static final double TOP = 30;
    private static final double BOTTOM = 22;
    private static final double GAP = 7;
    private static final double TWO_LINES = 26;
    private static final double BEFORE_SECONDS = 0.1;
    private static final double LEAST_AFTER_SECONDS = 0.4;
    private static final double LEAST_TOP_SPEED = 3;
    private static final double LEAST_LABEL_GAP = 64;
    private static final BasicStroke DASHES =
            new BasicStroke(1.6f, BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER, 4, new float[] {5, 3}, 0);

    private final Map<Side, ShownHit> hits;
    private final TimeSpan span;
    private final double topSpeed;
    private @Nullable Raster withoutPlayhead;

    /** With no hits it paints a hint. */
    public HitSpeedPainter(Map<Side, ShownHit> hits) {
        this.hits = hits;
        double after = LEAST_AFTER_SECONDS;
        double fastest = LEAST_TOP_SPEED;
        for (ShownHit hit : hits.values()) {
            HitCost cost = HitCost.of(hit);
            double settling = Double.isFinite(cost.settleSeconds()) ? cost.settleSeconds() : LEAST_AFTER_SECONDS;
            after = Math.max(after, hit.lastFrozenSeconds() - hit.seconds() + settling + BEFORE_SECONDS / 2);
            fastest = Math.max(fastest, cost.fastest());
        }
        // Round ends keep the axes still through small changes of a setting.
        span = new TimeSpan(-BEFORE_SECONDS, Math.ceil(after * 5) / 5);
        topSpeed = Math.ceil(fastest - 0.01);
    }

    /** The time in the run at a place on the chart, by the first side's hit. */
    public Optional<Double> secondsAt(double x, Box box) {
        return hits.values().stream().findFirst().map(hit -> hit.seconds() + span.clamp(span.secondsAt(x, plot(box))));
    }

    private static Box plot(Box box) {
        return new Box(box.left() + LEFT, box.top() + TOP, box.width() - LEFT - RIGHT, box.height() - TOP - BOTTOM);
    }

    public void paint(Raster raster, int frame) {
        // Only the playhead moves, and it does so during a hit, when the game's pictures need the time most.
        if (withoutPlayhead == null || !raster.copyFrom(withoutPlayhead)) {
            paintChart(raster, raster.bounds());
            withoutPlayhead = raster.copy();
        }
        paintPlayheads(raster, plot(raster.bounds()), frame);
    }

    private void paintChart(Raster raster, Box box) {
        raster.fill(box, Palette.BACKGROUND);
        if (hits.isEmpty()) {
            raster.text(
                    "Once a hit lands, this shows the speed of the picture around it.",
                    box.centreX(),
                    box.centreY() - 30,
                    0.5,
                    Face.SMALL,
                    Palette.MUTED);
            return;
        }
        Box plot = plot(box);
        paintHeading(raster, box);
        double height = (plot.height() - GAP * (ROWS.size() - 1)) / ROWS.size();
        for (int index = 0; index < ROWS.size(); index++) {
            paintRow(
                    raster,
                    new Box(plot.left(), plot.top() + index * (height + GAP), plot.width(), height),
                    ROWS.get(index));
        }
        paintTimes(raster, plot);
    }

    private ShownHit first() {
        return hits.values().iterator().next();
    }

    private void paintHeading(Raster raster, Box box) {
        double y = box.top() + TOP / 2;
        String title =
                "Speed of the picture around this " + first().attack().kind().noun();
        raster.text(title, box.left() + 12, y, 0, Face.STRONG, Palette.TEXT);
        double x = box.right() - RIGHT - hits.size() * 48;
        String scale = "0 is frozen, 1× is real time";
        if (x - 16 - Face.SMALL.width(scale) > box.left() + 24 + Face.STRONG.width(title)) {
            raster.text(scale, x - 16, y, 1, Face.SMALL, Palette.MUTED);
        }
        for (Side side : hits.keySet()) {
            raster.text(side.name(), x + 4, y, 0, Face.STRONG, Palette.of(side));
            Path2D sample = new Path2D.Double();
            sample.moveTo(x + 18, y);
            sample.lineTo(x + 40, y);
            stroke(raster, sample, side);
            x += 48;
        }
    }

    private void paintRow(Raster raster, Box area, Row row) {
        raster.fill(area, Palette.PANEL);
        double left = area.left() - LEFT + 12;
        raster.clip(new Box(left, area.top() - GAP / 2, LEFT - 40, area.height() + GAP));
        boolean roomForName = area.height() >= TWO_LINES;
        raster.text(row.role, left, area.centreY() - (roomForName ? 7 : 0), 0, Face.SMALL, Palette.TEXT);
        if (roomForName) {
            String name = row.actor.apply(first()).map(Track::name).orElse("none");
            raster.text(name, left, area.centreY() + 7, 0, Face.SMALL, Palette.MUTED);
        }
        raster.unclip();
        raster.fill(new Box(area.left(), y(1, area), area.width(), 1), Palette.BORDER);
        raster.text("1×", area.left() - 5, y(1, area), 1, Face.SMALL, Palette.MUTED);
        if (y(1, area) - y(topSpeed, area) > 11) {
            raster.text(
                    Decimals.plain(topSpeed) + "×", area.left() - 5, y(topSpeed, area), 1, Face.SMALL, Palette.MUTED);
        }
        raster.clip(area);
        hits.forEach((side, hit) ->
                row.actor.apply(hit).ifPresent(track -> stroke(raster, steps(hit, track, area, side), side)));
        raster.unclip();
    }

    /** A jump is many times as fast as an ease, so the scale is squeezed towards its top. */
    private double y(double speed, Box area) {
        double share = Math.log1p(Math.max(0, Math.min(topSpeed, speed))) / Math.log1p(topSpeed);
        double margin = Math.min(5, area.height() / 6);
        return area.bottom() - margin - share * (area.height() - 2 * margin);
    }

    /** B lies a little below A, so that both can be told where they agree. */
    private Path2D steps(ShownHit hit, Track track, Box area, Side side) {
        FrameTimeline timeline = hit.recording().timeline();
        double nudge = hits.size() == 1 ? 0 : side == Side.A ? -1.2 : 1.2;
        int last = Math.min(timeline.size() - 1, timeline.frameAt(hit.seconds() + span.to()) + 1);
        Path2D path = new Path2D.Double();
        for (int frame = Math.max(1, timeline.frameAt(hit.seconds() + span.from())); frame <= last; frame++) {
            double speed = hit.speed(track, frame);
            if (!Double.isNaN(speed)) {
                double from = span.x(timeline.seconds(frame - 1) - hit.seconds(), area) + nudge;
                double y = y(speed, area) + nudge;
                if (path.getCurrentPoint() == null) {
                    path.moveTo(from, y);
                }
                path.lineTo(from, y);
                path.lineTo(span.x(timeline.seconds(frame) - hit.seconds(), area) + nudge, y);
            }
        }
        return path;
    }

    private static void stroke(Raster raster, Path2D path, Side side) {
        if (side == Side.A) {
            raster.stroke(path, DASHES.getLineWidth(), Palette.of(side));
        } else {
            raster.fill(DASHES.createStrokedShape(path), Palette.of(side));
        }
    }

    private void paintTimes(Raster raster, Box plot) {
        int everyMillis = 100 * (int) Math.ceil(LEAST_LABEL_GAP * span.length() * 10 / Math.max(1, plot.width()));
        for (int millis = 0; millis < span.to() * 1000 - 1; millis += everyMillis) {
            double x = span.x(millis / 1000.0, plot);
            raster.fill(new Box(x, plot.bottom(), 1, 4), Palette.BORDER);
            raster.text(millis == 0 ? "hit" : millis + " ms", x, plot.bottom() + 12, 0.5, Face.SMALL, Palette.MUTED);
        }
    }

    /** On all other frames the chart looks the same. */
    public boolean showsPlayhead(int frame) {
        return hits.values().stream().anyMatch(hit -> span.clamp(secondsSince(hit, frame)) == secondsSince(hit, frame));
    }

    private static double secondsSince(ShownHit hit, int frame) {
        FrameTimeline timeline = hit.recording().timeline();
        return timeline.seconds(Math.min(frame, timeline.size() - 1)) - hit.seconds();
    }

    /** One line where the sides reach the hit together, and otherwise one in the colour of each. */
    private void paintPlayheads(Raster raster, Box plot, int frame) {
        boolean together = hits.values().stream().allMatch(hit -> hit.frame() == first().frame());
        hits.forEach((side, hit) -> {
            double since = secondsSince(hit, frame);
            if (span.clamp(since) == since) {
                raster.fill(
                        new Box(span.x(since, plot), plot.top(), 1, plot.height()),
                        together ? Palette.PLAYHEAD : Palette.of(side));
            }
        });
    }
}
