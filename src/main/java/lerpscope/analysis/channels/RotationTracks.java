package lerpscope.analysis.channels;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Actor;
import lerpscope.recording.Angles;
import lerpscope.recording.Points;
import lerpscope.recording.Precision;
import lerpscope.recording.Rotations;
import lerpscope.recording.Shakes;
import lerpscope.recording.TickLog;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * Lays rotations out as a path. Each turn is a step as long as its angle in degrees, so a correct blend along the
 * shortest arc runs straight from one tick's point to the next, as that of a position does.
 */
public final class RotationTracks {
    private static final int MOST_DECIMALS = 6;

    /** A quaternion's last digit is worth about a hundred times as much in degrees. */
    private static final int DECIMALS_LOST_BY_QUATERNIONS = 2;

    private RotationTracks() {}

    /** Empty where the drawn rotation is unknown or never changes. */
    public static Optional<Track> of(Track track) {
        Rotations drawn = track.rotations();
        if (drawn == null
                || !Indexes.any(1, drawn.size(), sample -> drawn.turnTo(sample).length() > 0)) {
            return Optional.empty();
        }
        Actor actor = track.actor();
        TickLog log = actor.log();
        Rotations simulated = log.rotations();
        Rotations onEachFrame = actor.turnedBetweenTicks();
        if (simulated == null || !actor.hasTicks()) {
            Actor withoutTicks = Actor.withoutTicks(actor.name(), actor.firstFrame(), actor.samples());
            return Optional.of(withPoints(track, withoutTicks, pathOf(drawn)));
        }
        Points ticks = pathOf(simulated);
        Points frames = besideTicks(actor, RotationOffset.removedFrom(drawn, actor, simulated), simulated, ticks);
        TickLog turning = new TickLog(log.name(), log.kind(), log.ticks(), ticks, log.events(), simulated);
        Points turnedBetweenTicks = onEachFrame == null ? null : besideTicks(actor, onEachFrame, simulated, ticks);
        return Optional.of(withPoints(
                track, new Actor(turning, actor.firstFrame(), actor.newestEntry(), turnedBetweenTicks), frames));
    }

    /** How finely a column's rotations are known, in decimals of a degree. */
    public static Precision precisionOf(Rotations rotations, Precision ofPositions) {
        int decimals = rotations.holdsAngles()
                ? IntStream.iterate(
                                0,
                                index -> index < rotations.size(),
                                index -> index + 1 + rotations.size() / Tolerances.PROBES)
                        .map(index -> BigDecimal.valueOf(rotations.degrees(index))
                                .stripTrailingZeros()
                                .scale())
                        .reduce(0, Math::max)
                : Math.min(MOST_DECIMALS, Math.max(ofPositions.positionDecimals(), 4)) - DECIMALS_LOST_BY_QUATERNIONS;
        return new Precision(Math.min(MOST_DECIMALS, decimals), ofPositions.timeDecimals(), false);
    }

    /** Each frame is placed from its newest tick, so that no error adds up over a long recording. */
    private static Points besideTicks(Actor actor, Rotations drawn, Rotations simulated, Points ticks) {

        Points frames = new Points(drawn.size());
        Vec last = Vec.ZERO;
        Vec wholeTurns = Vec.ZERO;
        for (int sample = 0; sample < drawn.size(); sample++) {
            int entry = actor.newestEntry()[sample];
            if (sample > 0 && entry == actor.newestEntry()[sample - 1] && !drawn.changesAt(sample)) {
                frames.repeatLast();
                continue;
            }
            Vec placed = ticks.get(entry).minus(turn(drawn, sample, simulated, entry));
            // Behind a buffer a fast spin trails by over half a turn. Back on the newest step, no whole turn is owed.
            if (placed.distanceTo(ticks.get(entry)) <= ticks.stepTo(entry) + Tolerances.VISIBLE_DEGREES) {
                wholeTurns = Vec.ZERO;
            } else if (sample > 0) {
                Vec leap = placed.minus(last).minus(drawn.turnTo(sample));
                wholeTurns = leap.length() > 180 ? wholeTurns.minus(leap) : wholeTurns;
            }
            frames.add(placed.plus(wholeTurns));
            last = placed;
        }
        return frames;
    }

    private static Vec turn(Rotations from, int fromIndex, Rotations to, int toIndex) {
        return from.holdsAngles() && to.holdsAngles()
                ? new Vec(0, 0, Angles.wrapped(to.degrees(toIndex) - from.degrees(fromIndex)))
                : from.get(fromIndex).turnTo(to.get(toIndex));
    }

    /** The sum of all turns so far. */
    public static Points pathOf(Rotations rotations) {
        Points path = new Points(rotations.size());
        Vec reached = Vec.ZERO;
        for (int index = 0; index < rotations.size(); index++) {
            reached = reached.plus(rotations.turnTo(index));
            path.add(reached);
        }
        return path;
    }

    private static Track withPoints(Track track, Actor actor, Points drawn) {
        // A hit shakes the position, and not the angle.
        return track.withActor(actor).withDrawn(drawn).withoutPixels().withShakes(Shakes.NONE);
    }
}
