package lerpscope.analysis.screen;

import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Vec;

/**
 * A jolt that starts and ends at once, so that the thing is simply somewhere else. A jump, a bounce or an eased move
 * has one sudden edge at most.
 *
 * @param before the velocity before it, in units a second
 * @param after likewise
 * @param height by how much its own velocity stands out
 */
public record SuddenShift(Jolt jolt, Vec before, Vec after, double height) {
    /** One tick at 20 Hz, in seconds, and a little more. A longer burst is a dash. */
    private static final double LONGEST_SECONDS = 0.06;

    /** An edge is sudden if the velocity changes this many times as fast there as just beyond it. */
    private static final double EDGE_RATIO = 3;

    /** A correction covers at most this many seconds of travel. What goes further is a teleport. */
    private static final double CORRECTION_SECONDS = 0.17;

    /** Few games blink backwards or out of a sudden stop, so those may be longer. Beyond this it is a wrap. */
    private static final double PULL_BACK_SECONDS = 0.4;

    /** A blink needs longer than this many seconds to be ready again, and a server's next update does not. */
    private static final double UPDATE_SECONDS = 0.7;

    /** Directions with at least this cosine are the same. */
    public static final double SAME_WAY = 0.8;

    public static Optional<SuddenShift> of(Jolt jolt, MoveErrors errors) {
        Motion motion = errors.motion();
        Vec way = errors.on(jolt.peak()).withLength(1);
        IntFunction<Vec> velocity = sample -> velocityOn(motion, sample);
        IntToDoubleFunction speed = sample -> velocity.apply(sample).dot(way);
        double height = errors.on(jolt.peak()).length() / motion.frameSeconds(jolt.peak());
        double halfWay = speed.applyAsDouble(jolt.peak()) - height / 2;
        int first = jolt.peak();
        while (first > jolt.from() && speed.applyAsDouble(first - 1) > halfWay) {
            first--;
        }
        int last = jolt.peak();
        while (last + 1 < jolt.until() && speed.applyAsDouble(last + 1) > halfWay) {
            last++;
        }
        // A tick starts and ends within a frame, so the frame beside each edge is passed over.
        Vec before = velocity.apply(first - 2);
        Vec after = velocity.apply(last + 2);
        double withinEdges = Indexes.sum(
                Math.max(first - 1, jolt.from()),
                Math.min(last + 2, jolt.until()),
                sample -> errors.on(sample).dot(way));
        boolean isSudden = 3 * withinEdges > 2 * jolt.shift().length()
                && (last - first) * motion.frames().usual() <= LONGEST_SECONDS
                && isEdge(speed, first, -1, height)
                && isEdge(speed, last, 1, height);
        Vec during = velocity.apply(jolt.peak());
        return isSudden
                        && !isSteered(motion, last + 1 - first, during, before, after)
                        && !reachesAWaypoint(during, before, after)
                ? Optional.of(new SuddenShift(jolt, before, after, height))
                : Optional.empty();
    }

    private static Vec velocityOn(Motion motion, int sample) {
        int within = Math.max(1, Math.min(motion.samples() - 1, sample));
        double seconds = motion.frameSeconds(within);
        return seconds > 0 ? motion.positions().movementTo(within).times(1 / seconds) : Vec.ZERO;
    }

    /** Whether the velocity falls at once beyond one end, on the next frame or over two, and then levels off. */
    private static boolean isEdge(IntToDoubleFunction speed, int end, int outwards, double height) {
        return Indexes.any(1, 3, frames -> {
            double outside = speed.applyAsDouble(end + frames * outwards);
            double drop = speed.applyAsDouble(end) - outside;
            return drop > height / 2
                    && drop > EDGE_RATIO * (outside - speed.applyAsDouble(end + 2 * frames * outwards));
        });
    }

    /** A tap of a key stops or turns an actor for a few frames, at no other speed than its own. */
    private static boolean isSteered(Motion motion, int frames, Vec during, Vec before, Vec after) {
        double usual = Math.max(before.length(), after.length());
        return frames > motion.frames().framesIn(Tolerances.SHORTEST_STOP_SECONDS)
                && (during.length() == 0 || Math.abs(during.length() / usual - 1) < Tolerances.STRIDE_CV_LIMIT);
    }

    public boolean isATeleport(Motion motion) {
        double speed = Statistics.clamp(
                motion.pixels(Math.max(before.length(), after.length()), jolt.peak()),
                ScreenScale.USUAL_PIXELS_A_SECOND,
                3 * ScreenScale.USUAL_PIXELS_A_SECOND);
        boolean catchesUp = before.length() == 0 && jolt.along(after) > SAME_WAY;
        return jolt.pixels()
                > speed * (catchesUp || jolt.along(before) < -SAME_WAY ? PULL_BACK_SECONDS : CORRECTION_SECONDS);
    }

    /**
     * Whether the thing goes on as it did, or catches up with a turn that it heard of late. A blink does neither, and a
     * bounce that is pushed out of the ground stands out by less than its change of velocity.
     */
    public boolean looksLikeACorrection() {
        Vec change = after.minus(before);
        return height > change.length()
                && (change.length() <= Math.max(before.length(), after.length()) / 2
                        || Math.abs(jolt.along(change)) > SAME_WAY);
    }

    /** Whether it goes on further just as its motion that way is stopped, as a head does on landing. */
    boolean isAnImpact() {
        Vec change = after.minus(before);
        return jolt.shift().dot(before) > 0 && jolt.along(change) < -SAME_WAY && change.length() > before.length() / 4;
    }

    boolean isAtRest() {
        return before.length() == 0 && after.length() == 0;
    }

    /**
     * Whether a wrong guess since the shift before could have put it this far off: by twice its travel at most. A wrap and a
     * reused bullet take all of the travel back instead.
     */
    boolean couldBuildUpSince(SuddenShift earlier, Motion motion) {
        double seconds = motion.secondsBetween(earlier.jolt.peak(), jolt.peak());
        Vec travel = before.times(seconds);
        return seconds < UPDATE_SECONDS
                && jolt.shift().length() < 2.2 * travel.length()
                && jolt.shift().plus(travel).length() > travel.length() / 2;
    }

    /** The last step to a waypoint is a short one, and the next goes another way. */
    private static boolean reachesAWaypoint(Vec during, Vec before, Vec after) {
        Vec way = before.withLength(1);
        return during.length() < before.length()
                && during.withLength(1).distanceTo(way) < Tolerances.STRIDE_CV_LIMIT
                && after.withLength(1).distanceTo(way) > Tolerances.STRIDE_CV_LIMIT;
    }
}
