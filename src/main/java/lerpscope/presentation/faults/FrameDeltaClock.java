package lerpscope.presentation.faults;

import lerpscope.presentation.clock.Clock;
import lerpscope.presentation.clock.FrameTime;

/** A bug: α is the frame's delta time over the tick length, so it does not rise between ticks. */
public final class FrameDeltaClock implements Clock {
    @Override
    public double advance(FrameTime frame) {
        return Math.min(1, frame.elapsedNanos() / frame.tickNanos());
    }
}
