package lerpscope.interpolation;

/** A bug: α is read before the frame's ticks run, so it belongs to the tick before. */
final class LastFrameClock implements Clock {
    private double lastAlpha;

    @Override
    public double advance(FrameTime frame) {
        double stale = lastAlpha;
        lastAlpha = Clock.leftover(frame);
        return stale;
    }
}
