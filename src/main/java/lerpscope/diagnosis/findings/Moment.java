package lerpscope.diagnosis.findings;

import lerpscope.recording.FrameTimeline;

/**
 * When a frame was drawn, and the number that users know it by. Unlike an index into a timeline, it still holds when
 * the frames of a followed file have moved on.
 */
public record Moment(long nanos, long frameNumber) {
    public static Moment of(FrameTimeline timeline, int frame) {
        return new Moment(timeline.timeNanos()[frame], timeline.numbers()[frame]);
    }

    public double seconds() {
        return nanos / 1e9;
    }
}
