package lerpscope.analysis.metrics;

import java.util.Arrays;
import java.util.function.IntFunction;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/**
 * The velocities of some frames in a row. The median of those around a frame follows a start, a turn and a steady
 * acceleration exactly, and no pattern that repeats with the ticks, so what deviates from it is jitter.
 */
final class VelocitySeries {
    /** An unblended actor waits this many times the median's reach between its moves, at 4 ticks a second. */
    private static final int LONGEST_WAIT_REACHES = 4;

    private final Vec[] velocities;
    private final double[] seconds;
    private final int reach;
    private Vec @Nullable [] withoutAcceleration;

    /**
     * @param seconds the middle of each frame
     * @param reach how many frames the median takes in on each side
     */
    VelocitySeries(Vec[] velocities, double[] seconds, int reach) {
        this.velocities = velocities;
        this.seconds = seconds;
        this.reach = reach;
    }

    Vec get(int index) {
        return velocities[index];
    }

    /** Moving, or standing only briefly between two moves. */
    boolean isInMotion(int index) {
        int longestWait = LONGEST_WAIT_REACHES * reach;
        int before = index;
        while (before >= 0 && index - before <= longestWait && velocities[before].length() == 0) {
            before--;
        }
        int after = index;
        while (after < velocities.length && after - before <= longestWait && velocities[after].length() == 0) {
            after++;
        }
        return after - before <= longestWait;
    }

    /** @param negligible a deviation up to this long is not worth a second look */
    Vec deviation(int index, double negligible) {
        Vec plain = fromMedian(velocities, index);
        if (plain.length() <= negligible) {
            return plain;
        }
        // A median clips the peak of a bounce. With gravity taken out, a bounce is a plain step in the velocity.
        Vec falling = fromMedian(withoutAcceleration(), index);
        return falling.length() < plain.length() ? falling : plain;
    }

    double squaresAboutMean(int from, int until) {
        Vec total = Vec.ZERO;
        for (int index = from; index < until; index++) {
            total = total.plus(velocities[index]);
        }
        Vec mean = total.times(1.0 / (until - from));
        return Indexes.sum(from, until, index -> Statistics.square(velocities[index].distanceTo(mean)));
    }

    private Vec[] withoutAcceleration() {
        Vec[] level = withoutAcceleration;
        if (level == null) {
            Vec acceleration = velocities.length <= reach
                    ? Vec.ZERO
                    : medianOf(
                            0,
                            velocities.length - reach,
                            index -> velocities[index + reach]
                                    .minus(velocities[index])
                                    .times(1 / (seconds[index + reach] - seconds[index])));
            level = new Vec[velocities.length];
            Arrays.setAll(level, index -> velocities[index].minus(acceleration.times(seconds[index] - seconds[0])));
            withoutAcceleration = level;
        }
        return level;
    }

    /** The median reaches equally far each way, so that it is not biased at an end of the track. */
    private Vec fromMedian(Vec[] series, int index) {
        int half = Math.min(reach, Math.min(index, series.length - 1 - index));
        return series[index].minus(medianOf(index - half, index + half + 1, each -> series[each]));
    }

    private static Vec medianOf(int from, int until, IntFunction<Vec> valueAt) {
        double[][] axes = new double[3][until - from];
        boolean deep = false;
        for (int index = from; index < until; index++) {
            Vec value = valueAt.apply(index);
            axes[0][index - from] = value.x();
            axes[1][index - from] = value.y();
            axes[2][index - from] = value.z();
            deep |= value.z() != 0;
        }
        int count = until - from;
        return new Vec(
                Statistics.median(axes[0], count),
                Statistics.median(axes[1], count),
                deep ? Statistics.median(axes[2], count) : 0);
    }
}
