package lerpscope.paint.chart;

import lerpscope.paint.raster.AxisScales;
import lerpscope.paint.raster.Box;
import lerpscope.paint.raster.Face;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.settings.Decimals;

/** The seconds under a chart or a list of lanes. */
public final class TimeAxis {
    private TimeAxis() {}

    /** No label reaches past the right edge. */
    public static void paint(Raster raster, TimeSpan span, Box area, double rightEdge) {
        double labelWidth = 56 + 7 * Math.log10(Math.max(1, Math.abs(span.to())));
        double step = AxisScales.step(span.length() * 1.4 * labelWidth / area.width());
        for (long index = (long) Math.ceil(span.from() / step); index * step <= span.to(); index++) {
            double x = span.x(index * step, area);
            raster.fill(new Box(x, area.bottom(), 1, 4), Palette.BORDER);
            String label = Decimals.fixed(index * step, AxisScales.decimals(step)) + " s";
            raster.text(
                    label,
                    Math.min(x, rightEdge - Face.SMALL.width(label) / 2 - 2),
                    area.bottom() + 11,
                    0.5,
                    Face.SMALL,
                    Palette.MUTED);
        }
    }
}
