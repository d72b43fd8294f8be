package lerpscope.analysis.segments;

import java.util.BitSet;
import java.util.function.DoubleSupplier;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Events;

/** What each step of a tick path is. */
public final class Steps {
    public enum Kind {
        /** Stands for the first point of an actor that was there before the recording began. */
        START,
        /** Stands for the first point of an actor that appeared during the recording. */
        SPAWN,
        REST,
        MOVE,
        /** Ticks that no frame had, over which the velocity changed, so the way between its ends is not known. */
        GAP,
        /** A jump too short to be told by its size, which the game drew without a blend. */
        CUT,
        TELEPORT
    }

    /** Across missing ticks the way is taken for straight if the velocity beside them differs by less than the CV limit. */
    private static final double GAP_AGREEMENT = Tolerances.STRIDE_CV_LIMIT;

    private final Kind[] kinds;

    private Steps(Kind[] kinds) {
        this.kinds = kinds;
    }

    /**
     * Tells the steps apart by the simulation alone, and so finds no cuts.
     *
     * @param sceneStep the usual step of the other actors, asked for only where this one has none
     */
    static Steps bySize(TickPath path, boolean appears, DoubleSupplier sceneStep) {
        Kind[] kinds = new Kind[path.size()];
        kinds[0] = appears || path.hasEvent(0, Events.SPAWN) ? Kind.SPAWN : Kind.START;
        Indexes.each(1, kinds.length, step -> kinds[step] = kindOf(path, step, sceneStep));
        return new Steps(kinds);
    }

    private static Kind kindOf(TickPath path, int step, DoubleSupplier sceneStep) {
        if (isLoggedJump(path, step) || (!path.hasEvent(step, Events.DASH) && standsOut(path, step, sceneStep))) {
            return Kind.TELEPORT;
        }
        if (path.skipsTicks(step) && !agreesWithNeighbours(path, step)) {
            return Kind.GAP;
        }
        return path.speed(step) > 0 ? Kind.MOVE : Kind.REST;
    }

    Steps withCuts(BitSet cuts) {
        Kind[] changed = kinds.clone();
        cuts.stream().forEach(step -> changed[step] = Kind.CUT);
        return new Steps(changed);
    }

    public static boolean isLoggedJump(TickPath path, int step) {
        return path.hasEvent(step, Events.TELEPORT | Events.LOAD | Events.SPAWN);
    }

    private static boolean standsOut(TickPath path, int step, DoubleSupplier sceneStep) {
        double slowest = path.speed(step) / Tolerances.TELEPORT_RATIO;
        if (slowest <= Math.max(path.usualStep(), path.speedBeside(step))) {
            return false;
        }
        return path.usualStep() > 0 || (sceneStep.getAsDouble() > 0 && slowest > sceneStep.getAsDouble());
    }

    private static boolean agreesWithNeighbours(TickPath path, int step) {
        return step >= 2 && step + 1 < path.size() && path.velocityChange(step) <= GAP_AGREEMENT * path.speed(step);
    }

    public Kind kind(int step) {
        return kinds[step];
    }

    public boolean isMove(int step) {
        return kinds[step] == Kind.MOVE;
    }

    public boolean isTeleport(int step) {
        return kinds[step] == Kind.TELEPORT;
    }

    /** A teleport or a cut. */
    public boolean isJump(int step) {
        return kinds[step] == Kind.TELEPORT || kinds[step] == Kind.CUT;
    }

    /** Whether any step from one to another, both included, is a jump. They may reach beyond the path. */
    public boolean hasJump(int first, int last) {
        for (int step = Math.max(0, first); step <= Math.min(last, kinds.length - 1); step++) {
            if (isJump(step)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a correct blend along it is known. */
    public boolean isStraight(int step) {
        return kinds[step] == Kind.MOVE || kinds[step] == Kind.REST;
    }
}
