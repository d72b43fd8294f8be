package lerpscope.replay;

import java.util.function.IntFunction;
import lerpscope.recording.Points;
import lerpscope.recording.Rotation;
import lerpscope.recording.Rotations;
import lerpscope.recording.Vec;

/** Lays rotations out as a path of degrees, so that they are mended as positions are, and takes them back. */
final class RotationPaths {
    private RotationPaths() {}

    /** The sum of all turns so far. */
    static Points of(Rotations rotations) {
        Points path = new Points(rotations.size());
        Vec reached = Vec.ZERO;
        for (int index = 0; index < rotations.size(); index++) {
            boolean turns = index > 0 && !rotations.get(index).equals(rotations.get(index - 1));
            reached = turns ? reached.plus(rotations.turnTo(index)) : reached;
            path.add(reached);
        }
        return path;
    }

    /** Each rotation turned on by some degrees. */
    static Rotations turned(Rotations rotations, IntFunction<Vec> turnOf) {
        Rotations turned = rotations.emptyCopy(rotations.size());
        for (int index = 0; index < rotations.size(); index++) {
            addTurned(rotations, index, turnOf.apply(index), turned);
        }
        return turned;
    }

    /** Adds one of a column's rotations, turned on by some degrees, to a column of the same kind. */
    static void addTurned(Rotations rotations, int index, Vec turn, Rotations to) {
        if (rotations.holdsAngles()) {
            to.addDegrees(rotations.degrees(index) + turn.z());
        } else {
            to.add(Rotation.ofTurn(turn).times(rotations.get(index)));
        }
    }
}
