package lerpscope.paint.chart;

import lerpscope.paint.raster.AxisScales;
import lerpscope.paint.raster.Palette;
import lerpscope.settings.Side;

/** One value for each frame from a first one on; NaN where there is none. */
public record Series(Side side, Style style, int firstFrame, float[] values) {
    public enum Style {
        LINE,
        BARS,
        /** Hollow marks, for raw α where it differs from the drawn one. */
        HOLLOW,
        /** A grey staircase, for what the simulation had. */
        REFERENCE
    }

    public double at(int frame) {
        int index = frame - firstFrame;
        return index >= 0 && index < values.length ? values[index] : Double.NaN;
    }

    boolean isMain() {
        return style == Style.LINE || style == Style.BARS;
    }

    int colour() {
        return style == Style.REFERENCE ? Palette.MUTED : Palette.of(side);
    }

    double quantile(double fraction) {
        return AxisScales.quantile(values.length, index -> values[index], fraction);
    }
}
