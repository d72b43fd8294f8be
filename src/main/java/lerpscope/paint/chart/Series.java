package lerpscope.paint.chart;

import lerpscope.analysis.numeric.Indexes;
import lerpscope.paint.raster.AxisScales;
import lerpscope.paint.raster.Palette;
import lerpscope.settings.Side;

/** One value for each frame from a first one on; NaN where there is none. */
public record Series(Side side, Style style, int firstFrame, float[] values) {
    /** An unblended actor's stride at 240 fps is this many times a blended one's. */
    private static final double SPIKE_RATIO = 12;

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

    /** The largest value between two frames but for rare spikes, such as a teleport, which would flatten all the rest. */
    double usualTop(int fromFrame, int lastFrame) {
        int from = Math.max(0, fromFrame - firstFrame);
        int count = Math.max(0, Math.min(values.length - 1, lastFrame - firstFrame) + 1 - from);
        double spike = SPIKE_RATIO * AxisScales.quantile(count, index -> values[from + index], 0.5);
        return AxisScales.quantile(count, index -> values[from + index] <= spike ? values[from + index] : 0, 1);
    }

    Series times(double factor) {
        float[] scaled = new float[values.length];
        Indexes.each(0, values.length, index -> scaled[index] = (float) (values[index] * factor));
        return new Series(side, style, firstFrame, scaled);
    }
}
