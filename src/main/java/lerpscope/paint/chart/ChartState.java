package lerpscope.paint.chart;

import java.util.Map;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/**
 * What a stack of charts shows besides its data.
 *
 * @param hover null where the pointer is elsewhere
 * @param thresholds each side's teleport threshold in units, which is 0 for off
 */
public record ChartState(
        TimeSpan span,
        Playhead playhead,
        @Nullable Playhead hover,
        @Nullable TimeSpan selection,
        Map<Side, Double> thresholds,
        LengthUnit lengths) {}
