package lerpscope.analysis;

import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Events;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * What the freeze of one hit costs, for whichever actor pays most. It is read from presentation times, so it is known
 * for an actor that stands still too.
 *
 * @param jumpUnits the longest leap of an actor as it catches up; 0 where it eases back or is not behind
 * @param fastest the highest speed of the picture while it catches up; 1 is real time
 * @param settleSeconds from release until the picture runs at real time again; infinite if it does not
 */
public record HitCost(int attackerFrames, int victimFrames, double jumpUnits, double fastest, double settleSeconds) {
    /** The longest ease ends within a recovery, and a frame at the lowest frame rate is allowed on top. */
    private static final double LATEST_SETTLING_SECONDS = Tolerances.RECOVERY_SECONDS + 0.1;

    private static final double WATCHED_SECONDS = 2 * Tolerances.RECOVERY_SECONDS;

    /** α is kept in floats, so a speed this close to another is the same. */
    private static final double SAME_SPEED = 0.01;

    public static HitCost of(ShownHit hit) {
        double jump = 0;
        double fastest = 1;
        double settleSeconds = 0;
        FrameTimeline timeline = hit.recording().timeline();
        for (Track track : hit.recording().tracks()) {
            int release = hit.release(track);
            if (release == hit.frame() + 1) {
                continue;
            }
            for (int frame = release; isWatched(track, frame, release, timeline); frame++) {
                double speed = hit.speed(track, frame);
                if (jumps(hit, track, frame) && !showsTeleport(track, frame)) {
                    jump = Math.max(
                            jump, unshaken(track, frame, timeline).distanceTo(unshaken(track, frame - 1, timeline)));
                }
                if (Math.abs(speed - 1) > SAME_SPEED) {
                    double since = timeline.seconds(frame) - timeline.seconds(release - 1);
                    fastest = Math.max(fastest, since > LATEST_SETTLING_SECONDS ? 1 : speed);
                    settleSeconds =
                            Math.max(settleSeconds, since > LATEST_SETTLING_SECONDS ? Double.POSITIVE_INFINITY : since);
                }
            }
        }
        return new HitCost(
                hit.release(hit.attacker()) - hit.frame() - 1,
                hit.release(hit.victim()) - hit.frame() - 1,
                jump,
                fastest,
                settleSeconds);
    }

    /** An ease keeps its speed for more than a frame. */
    private static boolean jumps(ShownHit hit, Track track, int frame) {
        double beside = Math.max(hit.speed(track, frame - 1), hit.speed(track, frame + 1));
        return hit.speed(track, frame) > Math.max(1, beside) + SAME_SPEED;
    }

    /** A teleport would be drawn at once without the freeze too, so it is no cost of it. */
    private static boolean showsTeleport(Track track, int frame) {
        int sample = frame - track.actor().firstFrame();
        return Indexes.any(
                track.heldSample(sample - 1) + 1,
                sample + 1,
                skipped -> Events.has(track.actor().events(skipped), Events.TELEPORT | Events.LOAD));
    }

    /** Until the next freeze, which has a cost of its own. */
    private static boolean isWatched(Track track, int frame, int release, FrameTimeline timeline) {
        return track.actor().isOn(frame)
                && !track.frozen().get(frame - track.actor().firstFrame())
                && timeline.seconds(frame) - timeline.seconds(release - 1) <= WATCHED_SECONDS;
    }

    private static Vec unshaken(Track track, int frame, FrameTimeline timeline) {
        return track.drawn()
                .get(frame - track.actor().firstFrame())
                .minus(track.shakes().at(timeline.timeNanos()[frame]));
    }
}
