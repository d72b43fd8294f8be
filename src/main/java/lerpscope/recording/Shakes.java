package lerpscope.recording;

import java.util.List;

/**
 * The deliberate shakes of one actor or of the camera. They run on real time, so they go on through a freeze.
 *
 * @param all in order of time; a new one takes over from the one before
 */
public record Shakes(List<Shake> all) {
    public static final Shakes NONE = new Shakes(List.of());

    /** At 30 fps and above, every swing to either side falls on a frame. */
    public static final double SWINGS_A_SECOND = 15;

    /** Starts at its full {@code reach}, swings to and fro, and fades evenly to nothing. */
    public record Shake(long startNanos, long lengthNanos, Vec reach) {
        Vec at(long timeNanos) {
            long since = timeNanos - startNanos;
            double left = 1 - (double) since / lengthNanos;
            return left <= 0 ? Vec.ZERO : reach.times(left * Math.cos(2 * Math.PI * SWINGS_A_SECOND * since / 1e9));
        }
    }

    public boolean isEmpty() {
        return all.isEmpty();
    }

    public Vec at(long timeNanos) {
        int started = BinarySearch.first(all.size(), index -> all.get(index).startNanos > timeNanos);
        return started == 0 ? Vec.ZERO : all.get(started - 1).at(timeNanos);
    }
}
