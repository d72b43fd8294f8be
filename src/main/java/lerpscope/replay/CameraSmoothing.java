package lerpscope.replay;

import java.util.BitSet;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;

/**
 * Evens out the stretches in which a camera keeps speeding up and slowing down on its way, for faults whose mechanism
 * the file does not hold. A camera that goes to and fro is shaking on purpose, and is left alone.
 */
final class CameraSmoothing {
    private static final double STRETCH_SECONDS = 0.5;

    /** Spans several ticks of most games, and is too short to change where a camera goes. */
    private static final double SHORTEST_REACH_SECONDS = 0.1;

    private static final double REACH_TICKS = 2;

    /** A bounce makes one or two jolts or turns. A rhythm makes this many. */
    private static final int FEWEST_IN_A_RHYTHM = 3;

    /** Half the stride CV limit, as a fraction of the mean stride. */
    private static final double SMALLEST_JOLT = Tolerances.STRIDE_CV_LIMIT / 2;

    private final Points path;
    private final Points carrier;
    private final double[] seconds;
    private final double reach;

    /** The first frame after each jump. Nothing is averaged across one. */
    private final BitSet jumps = new BitSet();

    private final BitSet uneven = new BitSet();

    /**
     * Finds the uneven stretches of a path.
     *
     * @param recorded the path before any mending, which may have added turns that the game never made
     * @param carrier the motion that the camera shares with its target, which is kept as it is
     */
    CameraSmoothing(Points path, Points recorded, Points carrier, double[] seconds, double tickSeconds) {
        this.path = path;
        this.carrier = carrier;
        this.seconds = seconds;
        reach = Math.max(SHORTEST_REACH_SECONDS, REACH_TICKS * tickSeconds);
        int unevenFrom = -1;
        for (int from = 1; from < path.size(); ) {
            int until = from + 1;
            while (until < path.size() && seconds[until] - seconds[from] < Math.max(STRETCH_SECONDS, 2 * reach)) {
                until++;
            }
            markJumps(path, from, until);
            markJumps(carrier, from, until);
            double least = SMALLEST_JOLT * meanStride(from, until);
            boolean shakes = goesToAndFro(path, from, until, least) && goesToAndFro(recorded, from, until, least);
            int jolts = least > 0 && !shakes ? jolts(from, until, least) : 0;
            // A camera that bumps into a wall jolts a few times too, but neither for long nor tick after tick.
            double ticks = (seconds[until - 1] - seconds[from - 1]) / tickSeconds;
            boolean onMostTicks = 2 * jolts >= Math.min(ticks, (until - from) / 2.0);
            if (jolts >= FEWEST_IN_A_RHYTHM && (onMostTicks || unevenFrom >= 0)) {
                uneven.set(unevenFrom >= 0 ? unevenFrom : from, until);
            }
            unevenFrom = jolts >= FEWEST_IN_A_RHYTHM ? from : -1;
            from = until;
        }
    }

    boolean changesAnything() {
        return !uneven.isEmpty();
    }

    Points smoothed() {
        return Axes.points(path.size(), frame -> {
            int before = uneven.previousSetBit(frame);
            int after = uneven.nextSetBit(frame);
            double away = Math.min(
                    before < 0 ? Double.POSITIVE_INFINITY : seconds[frame] - seconds[before],
                    after < 0 ? Double.POSITIVE_INFINITY : seconds[after] - seconds[frame]);
            // It fades out beyond an uneven stretch, so that the seam does not jolt.
            double weight = Statistics.clamp(2 - away / reach, 0, 1);
            return weight == 0
                    ? path.get(frame)
                    : path.get(frame).plus(deviation(frame).times(weight));
        });
    }

    private void markJumps(Points points, int from, int until) {
        for (int frame = from; frame < until; frame++) {
            double others = 0;
            double stride = points.stepTo(frame);
            double most = stride / Tolerances.TELEPORT_RATIO;
            int first = Math.max(1, frame - (until - from));
            int last = Math.min(points.size() - 1, frame + (until - from));
            for (int other = frame - 1; other >= first && others < most; other--) {
                others = Math.max(others, seconds[frame] - seconds[other] < reach ? points.stepTo(other) : 0);
            }
            for (int other = frame + 1; other <= last && others < most; other++) {
                others = Math.max(others, seconds[other] - seconds[frame] < reach ? points.stepTo(other) : 0);
            }
            if (others < most) {
                jumps.set(frame);
            }
        }
    }

    private double meanStride(int from, int until) {
        double travel = 0;
        for (int frame = from; frame < until; frame++) {
            travel += jumps.get(frame) ? 0 : path.stepTo(frame);
        }
        return travel / (until - from);
    }

    private int jolts(int from, int until, double least) {
        int jolts = 0;
        for (int frame = Math.max(2, from); frame < Math.min(until, path.size() - 1); frame++) {
            jolts += jolt(frame) > least ? 1 : 0;
        }
        return jolts;
    }

    /** How much further than both its neighbours a frame moves for its length, or how much less far. */
    private double jolt(int frame) {
        if (length(frame - 1) == 0 || length(frame) == 0 || length(frame + 1) == 0) {
            return 0;
        }
        Vec own = velocity(frame);
        return own.distanceTo(Axes.median(velocity(frame - 1), own, velocity(frame + 1))) * length(frame);
    }

    private static boolean goesToAndFro(Points path, int from, int until, double least) {
        for (int axis = 0; axis < Axes.COUNT; axis++) {
            int turns = 0;
            double last = 0;
            for (int frame = from; frame < until; frame++) {
                double step = path.get(frame).minus(path.get(frame - 1)).along(axis);
                if (Math.abs(step) > least) {
                    turns += step * last < 0 ? 1 : 0;
                    last = step;
                }
            }
            if (turns >= FEWEST_IN_A_RHYTHM) {
                return true;
            }
        }
        return false;
    }

    /** From a frame to the straight line through its neighbours in time, which uneven frames do not bend. */
    private Vec deviation(int frame) {
        int first = frame;
        while (first > 0 && !jumps.get(first) && seconds[frame] - seconds[first - 1] < reach) {
            first--;
        }
        double weights = 0;
        double times = 0;
        double squares = 0;
        Vec sum = Vec.ZERO;
        Vec moments = Vec.ZERO;
        for (int other = first;
                other < path.size() && seconds[other] - seconds[frame] < reach && (other <= frame || !jumps.get(other));
                other++) {
            double time = seconds[other] - seconds[frame];
            double weight = Statistics.square(1 - Statistics.square(time / reach));
            Vec away = own(other).minus(own(frame));
            weights += weight;
            times += weight * time;
            squares += weight * time * time;
            sum = sum.plus(away.times(weight));
            moments = moments.plus(away.times(weight * time));
        }
        double determinant = weights * squares - times * times;
        return determinant > 0 ? sum.times(squares).minus(moments.times(times)).times(1 / determinant) : Vec.ZERO;
    }

    private Vec own(int frame) {
        return path.get(frame).minus(carrier.get(frame));
    }

    private Vec velocity(int frame) {
        return own(frame).minus(own(frame - 1)).times(1 / length(frame));
    }

    private double length(int frame) {
        return seconds[frame] - seconds[frame - 1];
    }
}
