package lerpscope.paint.chart;

import java.util.List;
import lerpscope.paint.raster.Box;

/** Where each chart of a stack lies. They share one time axis, under the last that has time on it. */
public record ChartLayout(Box box, List<ChartKind> kinds) {
    static final double HEADER = 22;
    static final double AXIS = 20;
    private static final double LABELS = 50;
    private static final double RIGHT_MARGIN = 14;

    public Box area(int index) {
        long axes = kinds.size() > 1 && kinds.contains(ChartKind.ALPHA_HISTOGRAM) ? 2 : 1;
        double each = (box.height() - axes * AXIS) / kinds.size();
        double top = box.top()
                + index * each
                + HEADER
                + (kinds.get(index) == ChartKind.ALPHA_HISTOGRAM ? (axes - 1) * AXIS : 0);
        return new Box(
                box.left() + LABELS,
                Math.round(top),
                box.width() - LABELS - RIGHT_MARGIN,
                Math.max(4, Math.round(each - HEADER - 3)));
    }

    /** The stretch of the screen that time runs across. */
    public Box timeArea() {
        return new Box(box.left() + LABELS, box.top(), box.width() - LABELS - RIGHT_MARGIN, box.height());
    }
}
