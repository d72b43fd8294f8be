package lerpscope.paint.chart;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import lerpscope.Run;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Side;
import org.junit.jupiter.api.Test;

class PlotInViewTest {
    /** A slow second, a fast one, and in the slow one a teleport. */
    private static final Series STRIDES = new Series(Side.A, Series.Style.BARS, 0, strides());

    private static final SideTimelines TIMELINES =
            SideTimelines.shared(Run.of("walk --fps 30").recording().timeline());

    private static float[] strides() {
        float[] strides = new float[90];
        Arrays.fill(strides, 0, 45, 0.1f);
        Arrays.fill(strides, 45, 90, 1);
        strides[10] = 50;
        return strides;
    }

    private static double topWithin(Plot plot, double from, double to) {
        return plot.within(new TimeSpan(from, to), TIMELINES).rules().get(2);
    }

    @Test
    void theAxisFitsTheMotionInViewAndNotATeleport() {
        Plot plot = Plot.fitted("Stride (units a frame)", List.of(STRIDES), 0.01, 2, series -> 1);

        assertThat(topWithin(plot, 0, 1)).isCloseTo(0.12, within(1e-9));
        assertThat(topWithin(plot, 2, 2.9)).isCloseTo(1.2, within(1e-9));
    }

    @Test
    void inPixelsTheAxisAndItsTitleAreInPixels() {
        Plot plot = Plot.fitted("Stride (units a frame)", List.of(STRIDES), 0.01, 2, series -> 1)
                .in(LengthUnit.pixels(64));

        assertThat(plot.title()).isEqualTo("Stride (px a frame)");
        assertThat(plot.series().get(0).at(50)).isEqualTo(64);
        assertThat(topWithin(plot, 0, 1)).isEqualTo(8);
    }
}
