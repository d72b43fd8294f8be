package lerpscope.presentation.clock;

/** Correct: α is the time left over in the tick runner's accumulator. */
public final class AccumulatorClock implements Clock {
    @Override
    public double advance(FrameTime frame) {
        return Clock.leftover(frame);
    }
}
