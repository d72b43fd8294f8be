package lerpscope.presentation.faults;

import lerpscope.presentation.clock.Clock;
import lerpscope.presentation.clock.FrameTime;

/** A bug: α is read before the frame's ticks run, so it belongs to the tick before. */
public final class LastFrameClock implements Clock {
    private double lastAlpha;

    @Override
    public double advance(FrameTime frame) {
        double stale = lastAlpha;
        lastAlpha = Clock.leftover(frame);
        return stale;
    }
}
