package lerpscope.interpolation;

/** A bug: α is the frame's delta time over the tick length, so it does not rise between ticks. */
final class FrameDeltaClock implements Clock {
    @Override
    public double advance(FrameTime frame) {
        return Math.min(1, frame.elapsedNanos() / frame.tickNanos());
    }
}
