package lerpscope.paint.chart;

import java.util.Map;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/**
 * What a stack of charts shows besides its data.
 *
 * @param hoverFrame -1 where the pointer is elsewhere
 * @param thresholds each side's teleport threshold, or 0 where it is off
 */
public record ChartState(
        TimeSpan span, int frame, int hoverFrame, @Nullable TimeSpan selection, Map<Side, Double> thresholds) {}
