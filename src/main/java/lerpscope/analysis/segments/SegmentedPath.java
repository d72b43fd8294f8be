package lerpscope.analysis.segments;

import java.util.function.DoubleSupplier;

/** What the segments stage makes of a track that has ticks. */
public record SegmentedPath(
        TickPath path, Steps steps, Segments segments, double roughLagTicks, DoubleSupplier sceneStep) {}
