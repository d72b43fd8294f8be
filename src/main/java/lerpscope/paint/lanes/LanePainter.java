package lerpscope.paint.lanes;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.paint.chart.TimeAxis;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.paint.raster.Shapes;
import lerpscope.paint.world.Labels;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/** Paints the rows that are in sight: a bar for each side, grey while the actor exists and coloured while it is at fault. */
public final class LanePainter {
    private static final int LIFE = 0xFF232A34;
    private static final double BAR_HEIGHT = 8;

    /** A fault of a single frame must still be seen, and be large enough to click. */
    private static final double LEAST_BAR_WIDTH = 3;

    /**
     * What the lanes show besides their rows.
     *
     * @param selectedRow -1 where none is
     * @param selectedActor named beside its kind while that is folded
     */
    public record State(
            TimeSpan whole, @Nullable TimeSpan range, Set<Side> sides, int selectedRow, String selectedActor) {}

    private final Raster raster;
    private final State state;
    private final Box time;

    private LanePainter(Raster raster, LaneLayout layout, State state) {
        this.raster = raster;
        this.state = state;
        time = layout.timeArea();
    }

    public static void paint(Raster raster, LaneLayout layout, List<LaneRow> rows, State state) {
        LanePainter painter = new LanePainter(raster, layout, state);
        Box box = layout.box();
        raster.fill(box, Palette.BACKGROUND);
        raster.clip(new Box(box.left(), box.top(), box.width(), painter.time.height()));
        int until = Math.min(rows.size(), layout.firstRow() + layout.rowsInSight() + 1);
        for (int index = layout.firstRow(); index < until; index++) {
            painter.paintRow(rows.get(index), layout.row(index), index == state.selectedRow);
        }
        painter.paintRange();
        raster.unclip();
        TimeAxis.paint(raster, state.whole, painter.time, box.right());
    }

    private void paintRow(LaneRow row, Box box, boolean selected) {
        if (selected) {
            raster.fill(box, Palette.faded(Palette.ACCENT, 0.22));
            raster.fill(new Box(box.left(), box.top(), 3, box.height()), Palette.ACCENT);
        }
        paintName(row, box, selected);
        for (Side side : state.sides) {
            double top = state.sides.size() == 1
                    ? box.centreY() - BAR_HEIGHT / 2
                    : side == Side.A ? box.centreY() - BAR_HEIGHT - 1 : box.centreY() + 1;
            Shapes.sideMark(raster, side, time.left() - 8, top + BAR_HEIGHT / 2, 2.5, Palette.of(side));
            paintBars(
                    row.lane().lives().stream()
                            .filter(life -> life.side() == side)
                            .map(Lane.Life::span),
                    top,
                    LIFE);
            paintBars(
                    row.lane().faults().stream()
                            .filter(fault -> fault.side() == side)
                            .map(FaultMark::span),
                    top,
                    Palette.of(side));
        }
    }

    private void paintName(LaneRow row, Box box, boolean selected) {
        Lane lane = row.lane();
        double left = box.left() + (row.fold() == LaneRow.Fold.MEMBER ? 36 : 24);
        double right = time.left() - 18;
        if (lane.isKind()) {
            boolean open = row.fold() == LaneRow.Fold.UNFOLDED;
            Shapes.arrow(raster, box.left() + 14, box.centreY(), 4.5, open ? 0 : 1, open ? 1 : 0, Palette.MUTED);
        }
        boolean namesMember = selected
                && row.fold() == LaneRow.Fold.FOLDED
                && lane.members().stream().anyMatch(member -> member.name().equals(state.selectedActor));
        String note = namesMember
                ? Face.SMALL.keepingEnd(Labels.shortName(state.selectedActor), (right - left) / 2)
                : lane.figure();
        raster.text(
                note,
                right,
                box.centreY(),
                1,
                Face.SMALL,
                namesMember ? Palette.TEXT : note.startsWith("✕") ? Palette.FAIL : Palette.MUTED);
        double room = right - left - Face.SMALL.width(note) - 8;
        raster.text(fitting(lane.title(), room), left, box.centreY(), 0, Face.PLAIN, Palette.TEXT);
    }

    /** A path loses whole parts from its start before it loses letters. */
    private String fitting(String path, double room) {
        String text = path;
        for (int slash = path.indexOf('/');
                slash >= 0 && Face.PLAIN.width(text) > room;
                slash = path.indexOf('/', slash + 1)) {
            text = "…" + path.substring(slash);
        }
        return Face.PLAIN.keepingEnd(text, room);
    }

    /** The spans come in order of time, so that no pixel is painted twice however many overlap. */
    private void paintBars(Stream<TimeSpan> spans, double top, int colour) {
        double painted = time.left();
        for (TimeSpan span : spans.toList()) {
            double left = Math.min(x(span.from()), time.right() - LEAST_BAR_WIDTH);
            double right = Math.rint(Math.max(x(span.to()), left + LEAST_BAR_WIDTH));
            if (right > painted) {
                left = Math.max(left, painted);
                raster.fill(new Box(left, top, right - left, BAR_HEIGHT), colour);
                painted = right;
            }
        }
    }

    /** The rest is dimmed, since a tint over the bars would change their colours. */
    private void paintRange() {
        TimeSpan range = state.range;
        if (range != null) {
            double left = x(range.from());
            double right = x(range.to());
            int veil = Palette.faded(Palette.BACKGROUND, 0.55);
            raster.fill(new Box(time.left(), time.top(), left - time.left(), time.height()), veil);
            raster.fill(new Box(right, time.top(), time.right() - right, time.height()), veil);
            raster.fill(new Box(left - 1, time.top(), 2, time.height()), Palette.ACCENT);
            raster.fill(new Box(right - 1, time.top(), 2, time.height()), Palette.ACCENT);
        }
    }

    private double x(double seconds) {
        return state.whole.x(state.whole.clamp(seconds), time);
    }
}
