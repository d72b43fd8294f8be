package lerpscope.replay;

import java.util.BitSet;
import lerpscope.recording.Actor;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.TickLog;
import lerpscope.recording.Vec;

/**
 * The motion of an actor that the game also moves between ticks, in two parts. What frames do needs no blend, and what
 * is left is blended like any tick.
 *
 * @param byFrames the sum of the frames' moves, for each sample
 * @param byTicks the actor without them
 */
record FrameMoves(Points byFrames, Actor byTicks) {
    static FrameMoves of(Actor actor, Points simulated, FrameTimeline timeline) {
        BitSet tickless = new BitSet();
        for (int sample = 1; sample < actor.samples(); sample++) {
            tickless.set(sample, actor.tick(sample) == actor.tick(sample - 1));
        }
        Points byFrames = new Points(actor.samples());
        Points ticks = new Points(actor.log().size());
        Vec moved = Vec.ZERO;
        int before = -1;
        int after = 0;
        for (int sample = 0; sample < actor.samples(); sample++) {
            after = after >= 0 && after <= sample ? tickless.nextSetBit(sample) : after;
            if (tickless.get(sample)) {
                before = sample;
                moved = moved.plus(step(simulated, sample));
            } else if (sample > 0) {
                // A frame with a tick makes its own move too, at about the pace of the frames around it.
                double length = timeline.lengthNanos(actor.firstFrame() + sample);
                moved = moved.plus(Axes.median(
                        pace(actor, simulated, before < 0 ? after : before, timeline)
                                .times(length),
                        step(simulated, sample),
                        pace(actor, simulated, after < 0 ? before : after, timeline)
                                .times(length)));
            }
            byFrames.add(moved);
            while (ticks.size() <= actor.newestEntry()[sample]) {
                ticks.add(actor.log().positions().get(ticks.size()).minus(moved));
            }
        }
        TickLog log = actor.log();
        return new FrameMoves(
                byFrames,
                new Actor(
                        new TickLog(log.name(), log.kind(), log.ticks(), ticks, log.events(), log.rotations()),
                        actor.firstFrame(),
                        actor.newestEntry()));
    }

    private static Vec pace(Actor actor, Points simulated, int sample, FrameTimeline timeline) {
        double length = sample < 0 ? 0 : timeline.lengthNanos(actor.firstFrame() + sample);
        return length > 0 ? step(simulated, sample).times(1 / length) : Vec.ZERO;
    }

    private static Vec step(Points simulated, int sample) {
        return simulated.get(sample).minus(simulated.get(sample - 1));
    }
}
