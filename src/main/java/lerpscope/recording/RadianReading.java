package lerpscope.recording;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads a recording's angles as radians, those of its actors or of its camera, where all of them stay within 2π. */
final class RadianReading {
    private RadianReading() {}

    /** Empty where neither can be radians. */
    static Optional<Recording> of(Recording recording) {
        List<Rotations> ofActors = recording.tracks().stream()
                .flatMap(track ->
                        Stream.of(track.rotations(), track.actor().log().rotations()))
                .filter(Objects::nonNull)
                .toList();
        boolean actors = ofActors.stream().anyMatch(Rotations::mayBeRadians)
                && ofActors.stream().allMatch(Rotations::staysWithinTwoPi);
        Rotations ofCamera = recording.cameraRotations();
        boolean camera = ofCamera != null && ofCamera.mayBeRadians();
        if (!actors && !camera) {
            return Optional.empty();
        }
        List<Track> tracks = actors
                ? recording.tracks().stream().map(RadianReading::converted).toList()
                : recording.tracks();
        return Optional.of(
                recording.withTracks(tracks).withCamera(recording.camera(), camera ? converted(ofCamera) : ofCamera));
    }

    private static Track converted(Track track) {
        Actor actor = track.actor();
        TickLog log = actor.log();
        TickLog turned = new TickLog(
                log.name(), log.kind(), log.ticks(), log.positions(), log.events(), converted(log.rotations()));
        return track.withActor(new Actor(
                        turned,
                        actor.firstFrame(),
                        actor.newestEntry(),
                        actor.movedBetweenTicks(),
                        converted(actor.turnedBetweenTicks())))
                .withRotations(converted(track.rotations()));
    }

    private static @Nullable Rotations converted(@Nullable Rotations angles) {
        return angles == null ? null : angles.fromRadians();
    }
}
