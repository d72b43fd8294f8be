package lerpscope.paint.chart;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.recording.Points;
import lerpscope.recording.Rotations;
import lerpscope.recording.Vec;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Side;

/** The selected actor's last drawn positions, magnified, one mark a frame. Uneven strides show in a still picture. A mark leans by as much as the actor has turned since, so uneven turns show too. */
public final class StrobePainter {
    private static final int MARKS = 22;
    private static final int MOST_DOUBLINGS = 3;

    /** In radians. It moves the end of a mark by about a pixel. */
    private static final double LEAST_SEEN_LEAN = 0.1;

    private StrobePainter() {}

    /** Both sides are looked at, so that A and B have one scale. */
    public static void paint(
            Raster raster, Box box, ActorCharts charts, Side side, Playhead playhead, LengthUnit lengths) {
        int frame = playhead.frame(side);
        raster.fill(box, Palette.PANEL);
        Optional<ChartedActor> shown = charts.charted(side)
                .filter(charted ->
                        charted.sampleOn(frame) >= 0 && charts.timelines().covers(side, playhead.seconds()));
        double[] offsets = shown.map(charted -> offsets(charted, frame)).orElse(new double[0]);
        double[] leans =
                shown.map(charted -> leans(charted, frame, offsets.length)).orElse(new double[0]);
        String length = shown.isPresent() ? lengths.number(extent(offsets)) + " " + lengths.name() : "";
        raster.text(length, box.right() - 8, box.top() + 10, 1, Face.SMALL, Palette.MUTED);
        raster.text(
                Face.SMALL.keepingStart(
                        shown.isPresent() ? caption(offsets, leans) : "The selected actor is not on this frame",
                        box.width() - 24 - Face.SMALL.width(length)),
                box.left() + 8,
                box.top() + 10,
                0,
                Face.SMALL,
                Palette.MUTED);
        if (shown.isEmpty()) {
            return;
        }
        double widest = charts.chartedActors().stream()
                .mapToDouble(charted -> extent(offsets(charted, playhead.frame(charted.side()))))
                .max()
                .orElseThrow();
        double usualSpan = MARKS * (charts.usualStride() > 0 ? charts.usualStride() : Math.max(widest, 1e-6));
        // Whole doublings, so that the scale holds still while the pace does.
        double doublings = Math.min(MOST_DOUBLINGS, Math.floor(Math.log(1.08 * usualSpan / widest) / Math.log(2)));
        double pixelsPerUnit = (box.width() - 36) / usualSpan * Math.pow(2, doublings);

        double middle = Arrays.stream(offsets).min().orElseThrow() + extent(offsets) / 2;
        raster.clip(box);
        for (int mark = 0; mark < offsets.length; mark++) {
            double x = box.centreX() + (offsets[mark] - middle) * pixelsPerUnit;
            boolean newest = mark == offsets.length - 1;
            double y = box.centreY() + 8;
            double half = box.height() / 2 - (newest ? 10 : 13);
            raster.line(
                    x + half * Math.sin(leans[mark]),
                    y - half * Math.cos(leans[mark]),
                    x - half * Math.sin(leans[mark]),
                    y + half * Math.cos(leans[mark]),
                    2,
                    newest ? Palette.TEXT : Palette.of(side));
            if (standsOnItsWay(offsets, mark)) {
                raster.disc(x, box.top() + 29, 3.5, Palette.of(side));
            }
        }
        raster.unclip();
    }

    /** The last positions along the line on which they spread furthest, oldest first. */
    private static double[] offsets(ChartedActor charted, int frame) {
        int newest = charted.sampleOn(frame);
        if (newest < 0) {
            return new double[1];
        }
        Points drawn = charted.track().drawn();
        int oldest = Math.max(0, newest - MARKS + 1);
        Vec axis = Vec.ZERO;
        for (int sample = oldest; sample < newest; sample++) {
            Vec way = drawn.get(newest).minus(drawn.get(sample));
            axis = way.length() > axis.length() ? way : axis;
        }
        Vec rightwards = axis.withLength(axis.x() + 1e-3 * (axis.y() + axis.z()) < 0 ? -1 : 1);
        return IntStream.rangeClosed(oldest, newest)
                .mapToDouble(
                        sample -> drawn.get(sample).minus(drawn.get(newest)).dot(rightwards))
                .toArray();
    }

    /** In radians, for each mark: the turn back from the newest rotation. */
    private static double[] leans(ChartedActor charted, int frame, int marks) {
        double[] leans = new double[marks];
        Rotations rotations = charted.track().rotations();
        for (int mark = marks - 2; rotations != null && mark >= 0; mark--) {
            Vec turn = rotations.turnTo(charted.sampleOn(frame) - (marks - 2 - mark));
            double degrees = Math.copySign(turn.length(), turn.x() + turn.y() + turn.z());
            leans[mark] = leans[mark + 1] - Math.toRadians(degrees);
        }
        return leans;
    }

    private static String caption(double[] offsets, double[] leans) {
        boolean leaning = Arrays.stream(leans).anyMatch(lean -> Math.abs(lean) > LEAST_SEEN_LEAN);
        return IntStream.range(0, offsets.length).anyMatch(mark -> standsOnItsWay(offsets, mark))
                ? "One mark a frame; ● frames that stood still"
                : leaning ? "One mark a frame, tilted by how far it has turned" : "One mark for each frame";
    }

    /** Such a frame's mark lies on the one before, and the gaps alone would look even. */
    private static boolean standsOnItsWay(double[] offsets, int mark) {
        return mark > 0
                && offsets[mark] == offsets[mark - 1]
                && offsets[mark] != offsets[0]
                && offsets[mark] != offsets[offsets.length - 1];
    }

    private static double extent(double[] offsets) {
        DoubleSummaryStatistics range = Arrays.stream(offsets).summaryStatistics();
        return range.getMax() - range.getMin();
    }
}
