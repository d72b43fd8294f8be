package lerpscope.analysis.metrics;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Jolts;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;

/**
 * How something shakes over a stretch of time.
 *
 * @param size how far its jolts go
 * @param inPixels whether that is in pixels, and not in the track's own units
 */
public record Shake(double size, double perSecond, boolean inPixels) {
    public static final Comparator<Shake> BY_SIZE = Comparator.comparing(
                    (Shake shake) -> shake.inPixels && shake.size > 0)
            .thenComparingDouble(Shake::size);

    /** Bounces make up to two jolts in a window. Shake makes this many or more. */
    private static final int FEWEST_JOLTS = 3;

    /** Rounding alone makes a stride differ from its neighbours by one unit, and uneven frames add a little. */
    private static final double ROUNDING_UNITS = 1.75;

    private record Jolt(Vec way, double seconds) {}

    /**
     * Measures one window of a track.
     *
     * @param positions for each sample of the track
     * @param unit the grid that the positions lie on. A jolt of one unit is rounding, unless it turns back.
     */
    public static Shake of(
            Points positions, Track track, Window window, FrameTimeline timeline, double unit, boolean inPixels) {
        int firstFrame = track.actor().firstFrame();
        int from = Math.max(2, window.from());
        int until = Math.min(track.samples() - 1, window.until());
        double least = (inPixels ? 0.5 : ROUNDING_UNITS) * unit;
        // No jolt is larger than the change from the movement before, and most frames have next to none.
        int[] changes = Indexes.where(from, until, sample -> positions.movementChangeAt(sample) > least);
        List<Jolt> jolts = new ArrayList<>();
        for (int index = 0; changes.length >= FEWEST_JOLTS && index < changes.length; index++) {
            int sample = changes[index];
            Vec jolt = Jolts.between(
                    positions.movementTo(sample - 1),
                    positions.movementTo(sample),
                    positions.movementTo(sample + 1),
                    timeline,
                    firstFrame + sample);
            if (jolt.largestCoordinate() > unit / 2
                    && (jolt.largestCoordinate() > ROUNDING_UNITS * unit
                            || (inPixels && turnsBack(positions, sample, from)))
                    && track.onScreen().hidden().get(sample - 2, sample + 2).isEmpty()) {
                jolts.add(new Jolt(jolt, timeline.seconds(firstFrame + sample)));
            }
        }
        if (jolts.size() < FEWEST_JOLTS) {
            return new Shake(0, 0, inPixels);
        }
        jolts.sort(Comparator.comparingDouble(jolt -> -jolt.way.dot(jolt.way)));
        Vec typical = jolts.get(FEWEST_JOLTS - 1).way;
        // A jolt and the one that makes up for it are one shake, so only those that go one way are counted.
        return new Shake(
                typical.length(), Math.max(perSecond(jolts, typical), perSecond(jolts, typical.times(-1))), inPixels);
    }

    /** From the first to the last, since the shaking may fill only a part of the window. */
    private static double perSecond(List<Jolt> jolts, Vec way) {
        DoubleSummaryStatistics times = new DoubleSummaryStatistics();
        for (Jolt jolt : jolts) {
            if (jolt.way.dot(way) > way.dot(way) / 4) {
                times.accept(jolt.seconds);
            }
        }
        return times.getMax() > times.getMin() ? (times.getCount() - 1) / (times.getMax() - times.getMin()) : 0;
    }

    /** Of the drawn positions. Jolts under a twentieth of a stride are not worth a figure. */
    public static Shake inWorld(Track track, Window window, FrameTimeline timeline, double unit) {
        return of(track.drawn(), track, window, timeline, smallestJolt(track, window, unit), false);
    }

    /** The grid to measure on where a track has no pixels. */
    public static double smallestJolt(Track track, Window window, double unit) {
        return Math.max(2 * unit, Tolerances.EVEN_STRIDE_CV * window.mean(track::stride));
    }

    private static boolean turnsBack(Points positions, int sample, int from) {
        Vec own = positions.movementTo(sample);
        for (int earlier = sample - 1; earlier >= from; earlier--) {
            Vec movement = positions.movementTo(earlier);
            if (movement.length() > 0) {
                return movement.dot(own) < 0;
            }
        }
        return false;
    }

    /** Such as "4 px" or "0.12 units". */
    public String sizeText() {
        return Decimals.significant(size, inPixels ? 2 : 3) + (inPixels ? " px" : " units");
    }
}
