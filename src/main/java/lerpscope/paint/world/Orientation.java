package lerpscope.paint.world;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import lerpscope.recording.Recording;
import lerpscope.recording.Rotation;
import lerpscope.recording.Rotations;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * What a recording's rotations mean. Engines differ in which axis is up and which is forward, and a file does not say,
 * so both are taken from the way its actors face while they move.
 *
 * @param angleAxis what a plain angle turns about
 * @param forward the way an actor faces when it is not turned
 */
public record Orientation(Vec angleAxis, Vec forward) {
    private static final Vec X = new Vec(1, 0, 0);
    private static final Vec Y = new Vec(0, 1, 0);
    private static final Vec Z = new Vec(0, 0, 1);
    private static final int PROBES = 2000;

    /** The mean cosine between facing and travel by which another reading must beat the usual one. */
    private static final double CLEARLY_BETTER = 0.3;

    /** A camera whose right-hand axis leaves the plane by more than this does not turn within it. */
    private static final double MOST_TILT = 0.2;

    private record Move(Rotations rotations, int sample, Vec direction) {}

    public static Orientation of(Recording recording) {
        boolean flat =
                recording.tracks().stream().noneMatch(track -> track.drawn().hasDepth());
        Orientation best = flat ? new Orientation(Z, X) : new Orientation(Y, Z.times(-1));
        List<Move> moves = moves(recording);
        if (moves.isEmpty() || (flat && moves.get(0).rotations.holdsAngles())) {
            return best;
        }
        double toBeat = best.agreement(moves) + CLEARLY_BETTER;
        for (Vec axis : flat ? List.of(Z) : List.of(Y, Z)) {
            for (Vec forward : List.of(Z, X, Y, Z.times(-1), X.times(-1), Y.times(-1))) {
                Orientation other = new Orientation(axis, forward);
                double agreement = other.agreement(moves);
                if (forward.dot(axis) == 0 && agreement > toBeat) {
                    best = other;
                    toBeat = agreement;
                }
            }
        }
        return best;
    }

    private static List<Move> moves(Recording recording) {
        List<Move> moves = new ArrayList<>();
        int stride = (int) (1 + recording.history().rows() / PROBES);
        for (Track track : recording.tracks()) {
            Rotations rotations = track.rotations();
            for (int sample = stride; rotations != null && sample < track.samples(); sample += stride) {
                if (track.stride(sample) > 0) {
                    moves.add(new Move(rotations, sample, track.movement(sample).withLength(1)));
                }
            }
        }
        return moves;
    }

    private double agreement(List<Move> moves) {
        return moves.stream()
                .mapToDouble(move -> facing(move.rotations, move.sample).dot(move.direction))
                .average()
                .orElse(0);
    }

    public Rotation rotation(Rotations rotations, int index) {
        return rotations.holdsAngles()
                ? Rotation.ofTurn(angleAxis.times(rotations.degrees(index)))
                : rotations.get(index);
    }

    /** A direction in the world. */
    public Vec facing(Rotations rotations, int index) {
        return rotation(rotations, index).rotate(forward);
    }

    /** Whether a camera turns within a plane, and not out of it. */
    boolean turnsWithin(ViewPlane plane, Rotations camera) {
        return IntStream.iterate(0, frame -> frame < camera.size(), frame -> frame + 1 + camera.size() / PROBES)
                .mapToDouble(frame -> plane.flatten(rotation(camera, frame).rotate(plane.across()))
                        .length())
                .allMatch(length -> 1 - length * length < MOST_TILT * MOST_TILT);
    }
}
