package lerpscope.analysis.segments;

import java.util.ArrayList;
import java.util.List;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;

/** Finds the teleports of a track that has drawn positions alone. */
final class DrawnJumps {
    /** The jumps of an unblended actor come back within this many seconds, down to 4 ticks a second. */
    private static final double NEARBY_SECONDS = 0.3;

    private DrawnJumps() {}

    static List<Interval> find(Track track, Quantization quantization, FrameTimeline timeline) {
        List<Interval> jumps = new ArrayList<>();
        for (int sample = 1; sample < track.samples(); sample++) {
            double slowest = track.stride(sample) / Tolerances.TELEPORT_RATIO;
            if (slowest > quantization.positionUnit()
                    && isAlone(track, timeline, sample, -1, slowest)
                    && isAlone(track, timeline, sample, 1, slowest)) {
                jumps.add(new Interval(Interval.Kind.JUMP, sample, sample + 1, false));
            }
        }
        return jumps;
    }

    private static boolean isAlone(Track track, FrameTimeline timeline, int jump, int direction, double slowest) {
        int first = track.actor().firstFrame();
        for (int sample = jump + direction; sample > 0 && sample < track.samples(); sample += direction) {
            if (track.stride(sample) >= slowest) {
                return false;
            }
            if (Math.abs(timeline.seconds(first + sample) - timeline.seconds(first + jump)) > NEARBY_SECONDS) {
                break;
            }
        }
        return true;
    }
}
