package lerpscope.replay;

import java.util.Arrays;
import lerpscope.recording.Actor;
import lerpscope.recording.ActorKind;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.TickLog;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Finds the ticks of a camera that is moved on them and never blended, so that it can be drawn like an actor. */
final class CameraTicks {
    /** A cut or a new level may move it on any frame. */
    private static final double MOST_MOVES_BETWEEN_TICKS = 0.02;

    /** Where every frame brings a tick, its pace by the tick must be clearly the evener. */
    private static final double EVENER = 0.7;

    private CameraTicks() {}

    static boolean areTakenBy(Points path, FrameTimeline timeline, double tickNanos) {
        int[] ticks = timeline.newestTick();
        int moves = 0;
        int movesBetweenTicks = 0;
        Pace byTick = new Pace();
        Pace byTime = new Pace();
        for (int frame = 1; frame < path.size(); frame++) {
            Vec step = path.get(frame).minus(path.get(frame - 1));
            moves += step.length() > 0 ? 1 : 0;
            movesBetweenTicks += step.length() > 0 && ticks[frame] == ticks[frame - 1] ? 1 : 0;
            byTick.add(step, ticks[frame] - ticks[frame - 1]);
            byTime.add(step, timeline.lengthNanos(frame) / tickNanos);
        }
        return movesBetweenTicks <= MOST_MOVES_BETWEEN_TICKS * moves && byTick.changes < EVENER * byTime.changes;
    }

    /** The path as an actor that is drawn at its newest tick. */
    static Track asTrack(Points path, FrameTimeline timeline) {
        int[] newest = timeline.newestTick();
        int[] ticks = new int[newest.length];
        int[] entries = new int[newest.length];
        Points positions = new Points(0);
        for (int frame = 0; frame < newest.length; frame++) {
            if (frame == 0 || newest[frame] != newest[frame - 1]) {
                ticks[positions.size()] = newest[frame];
                positions.add(path.get(frame));
            }
            entries[frame] = positions.size() - 1;
        }
        int size = positions.size();
        TickLog log = new TickLog("camera", ActorKind.MONSTER, Arrays.copyOf(ticks, size), positions, new byte[size]);
        return Track.of(new Actor(log, 0, entries), path);
    }

    /** Adds up changes of pace, each as a fraction of the faster, so that one jump does not outweigh the rest. */
    private static final class Pace {
        private Vec last = Vec.ZERO;
        private double changes;

        void add(Vec step, double ticks) {
            if (ticks > 0) {
                Vec pace = step.times(1 / ticks);
                double faster = Math.max(pace.length(), last.length());
                changes += faster > 0 ? pace.distanceTo(last) / faster : 0;
                last = pace;
            }
        }
    }
}
