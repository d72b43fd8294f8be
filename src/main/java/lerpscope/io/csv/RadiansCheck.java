package lerpscope.io.csv;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.recording.Recording;
import lerpscope.recording.Rotations;

/** Notices angles in radians, which read as degrees would turn too little to show any fault. */
final class RadiansCheck {
    /** Leaves room for 2π rounded up. */
    private static final double WHOLE_TURN = 6.3;

    /** A wrap jumps by a whole turn less one step, and few things turn a sixth of the way round in one step. */
    private static final double SHORTEST_WRAP = WHOLE_TURN * 5 / 6;

    private RadiansCheck() {}

    static Optional<String> notice(Recording recording) {
        Stream<Rotations> ofActors = recording.tracks().stream()
                .flatMap(track ->
                        Stream.of(track.rotations(), track.actor().log().rotations()));
        boolean found = Stream.concat(ofActors, Stream.ofNullable(recording.cameraRotations()))
                .filter(Objects::nonNull)
                .anyMatch(RadiansCheck::wrapsLikeRadians);
        return found
                ? Optional.of("Angles are read as degrees, but these look like radians: they stay within 2π and wrap"
                        + " around there. Multiply them by 180/π, or a fault in turning will be missed.")
                : Optional.empty();
    }

    private static boolean wrapsLikeRadians(Rotations angles) {
        return angles.holdsAngles()
                && IntStream.range(0, angles.size()).allMatch(index -> Math.abs(angles.degrees(index)) <= WHOLE_TURN)
                && IntStream.range(1, angles.size())
                        .anyMatch(index -> Math.abs(angles.degrees(index) - angles.degrees(index - 1)) > SHORTEST_WRAP);
    }
}
