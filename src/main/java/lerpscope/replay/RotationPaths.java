package lerpscope.replay;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Rotation;
import lerpscope.recording.Rotations;
import lerpscope.recording.Vec;

/** Takes what was mended on a path of degrees back to the rotations. */
final class RotationPaths {
    private RotationPaths() {}

    /** Each rotation turned on by some degrees. */
    static Rotations turned(Rotations rotations, IntFunction<Vec> turnOf) {
        Rotations turned = rotations.emptyCopy(rotations.size());
        for (int index = 0; index < rotations.size(); index++) {
            addTurned(rotations, index, turnOf.apply(index), turned);
        }
        return turned;
    }

    /** With each sweep the long way round replaced by an even turn the short way. There is one rotation a frame. */
    static Rotations alongShortArcs(Rotations rotations, FrameTimeline timeline) {
        Vec[] corrections = new Vec[rotations.size()];
        Arrays.fill(corrections, Vec.ZERO);
        IntPredicate spins = frame -> frame < rotations.size()
                && rotations.turnTo(frame).length()
                        > Tolerances.SPIN_DEGREES_A_SECOND * timeline.lengthNanos(frame) / 1e9;
        for (int first = 1, end = 1; first < rotations.size(); first = end + 1) {
            end = first;
            while (spins.test(end)) {
                end++;
            }
            // The frames at a sweep's ends hold only a part of it, and need not be fast.
            int from = Math.max(0, first - 2);
            int to = Math.min(rotations.size() - 1, end);
            double seconds = timeline.seconds(to) - timeline.seconds(from);
            if (end > first
                    && seconds <= Tolerances.LONGEST_SWEEP_SECONDS
                    && IntStream.rangeClosed(from + 1, to)
                                    .mapToObj(rotations::turnTo)
                                    .reduce(Vec.ZERO, Vec::plus)
                                    .length()
                            > 180) {
                for (int frame = from + 1; frame < to; frame++) {
                    double fraction = (timeline.seconds(frame) - timeline.seconds(from)) / seconds;
                    corrections[frame] =
                            rotations.get(frame).turnTo(rotations.get(from).slerp(rotations.get(to), fraction));
                }
            }
        }
        return turned(rotations, frame -> corrections[frame]);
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
