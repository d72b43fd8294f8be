package lerpscope.diagnosis.detector;

/**
 * When something goes wrong, and by how much. Frames are indexes into the timeline.
 *
 * @param size at the worst frame, in whatever unit its maker chose
 * @param count of the frames or events that it takes in
 */
public record Extent(int firstFrame, int lastFrame, int worstFrame, double size, int count) {
    public static Extent of(int frame, double size) {
        return new Extent(frame, frame, frame, size, 1);
    }

    public Extent plus(Extent other) {
        Extent worse = other.size > size ? other : this;
        return new Extent(
                Math.min(firstFrame, other.firstFrame),
                Math.max(lastFrame, other.lastFrame),
                worse.worstFrame,
                worse.size,
                count + other.count);
    }

    public Extent withSize(double newSize) {
        return new Extent(firstFrame, lastFrame, worstFrame, newSize, count);
    }
}
