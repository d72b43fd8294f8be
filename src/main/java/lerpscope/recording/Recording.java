package lerpscope.recording;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lerpscope.guard.UserError;
import org.jspecify.annotations.Nullable;

/**
 * A tick history and what was drawn from it. Tracks are in the order of the history's actors.
 *
 * @param camera its position on each frame, where that is known
 * @param cameraRotations its rotation on each frame, likewise
 * @param cameraShakes deliberate shake, which {@code camera} has in it already
 * @param otherCameras those of a split screen or of a view within the view, as tracks without ticks
 * @param madeWith the engine that a game's file names
 * @param descriptions what its recorder said of actors and cameras, by name
 */
public record Recording(
        TickHistory history,
        List<Track> tracks,
        @Nullable Points camera,
        @Nullable Rotations cameraRotations,
        Shakes cameraShakes,
        List<Track> otherCameras,
        EngineLabel madeWith,
        Map<String, ActorDescription> descriptions) {
    /** The name under which findings list the camera. */
    public static final String CAMERA = "camera";

    /** The name on the rows that a recorder writes for frames that have no actor. */
    private static final String STAND_IN = "(scenery)";

    /** With these tracks, and their actors in its history. */
    public Recording withTracks(List<Track> others) {
        TickHistory theirs =
                history.withActors(others.stream().map(Track::actor).toList());
        return new Recording(
                theirs, others, camera, cameraRotations, cameraShakes, otherCameras, madeWith, descriptions);
    }

    public Recording withEngine(EngineLabel engine) {
        return new Recording(
                history, tracks, camera, cameraRotations, cameraShakes, otherCameras, engine, descriptions);
    }

    public Recording withCameraShakes(Shakes shakes) {
        return new Recording(history, tracks, camera, cameraRotations, shakes, otherCameras, madeWith, descriptions);
    }

    public Recording withCamera(@Nullable Points positions, @Nullable Rotations rotations) {
        return new Recording(history, tracks, positions, rotations, cameraShakes, otherCameras, madeWith, descriptions);
    }

    /** False for a recorder's stand-in where there are real actors: it is not to be drawn, listed or selected. */
    public boolean shows(Track track) {
        return !track.name().equals(STAND_IN)
                || tracks.stream().allMatch(other -> other.name().equals(STAND_IN));
    }

    public Stream<Track> shownTracks() {
        return tracks.stream().filter(this::shows);
    }

    /** The same frames with only the tracks that are shown. */
    public Recording withoutStandIn() {
        return withTracks(shownTracks().toList());
    }

    public Stream<Track> tracksAndOtherCameras() {
        return Stream.concat(tracks.stream(), otherCameras.stream());
    }

    public FrameTimeline timeline() {
        return history.timeline();
    }

    /** The track of this name that is on a frame, or else the nearest in time: a game may use a name again. */
    public Optional<Track> track(String name, int frame) {
        return tracks.stream()
                .filter(track -> track.name().equals(name))
                .min(Comparator.comparingInt(track -> Math.max(
                        track.actor().firstFrame() - frame,
                        frame + 1 - track.actor().endFrame())));
    }

    /** The camera as a track, so that it is measured like any actor. One that only turns stands at the origin. */
    public Optional<Track> cameraTrack() {
        if (camera == null && cameraRotations == null) {
            return Optional.empty();
        }
        int frames = timeline().size();
        Points positions = camera == null ? new Points(frames) : camera;
        while (positions.size() < frames) {
            positions.add(Vec.ZERO);
        }
        return Optional.of(new Track(
                Actor.withoutTicks(CAMERA, 0, frames),
                positions,
                new float[0],
                new float[0],
                frozenFrames(),
                cameraRotations,
                OnScreen.unknown()));
    }

    /**
     * The same scene with one of its other cameras as the camera, standing still before and after its own frames. The
     * actors' pixels are those of the main view, and are dropped.
     */
    public Recording seenThrough(Track other) {
        Points positions = new Points(timeline().size());
        Rotations turns = other.rotations();
        Rotations rotations = turns == null ? null : turns.emptyCopy(timeline().size());
        for (int frame = 0; frame < timeline().size(); frame++) {
            int sample = Math.max(
                    0, Math.min(other.samples() - 1, frame - other.actor().firstFrame()));
            positions.add(other.drawn().get(sample));
            if (turns != null && rotations != null) {
                rotations.addFrom(turns, sample);
            }
        }
        return new Recording(
                history,
                tracks.stream().map(Track::withoutPixels).toList(),
                positions,
                rotations,
                Shakes.NONE,
                List.of(),
                madeWith,
                descriptions);
    }

    /** The frames on which any actor is frozen. */
    public BitSet frozenFrames() {
        BitSet frames = new BitSet();
        for (Track track : tracks) {
            int firstFrame = track.actor().firstFrame();
            track.frozen().stream().forEach(sample -> frames.set(firstFrame + sample));
        }
        return frames;
    }

    /** The chosen actors on the frames from one up to another, without end frames on which none of them is. */
    public Recording slice(int fromFrame, int untilFrame, Predicate<String> chosen) {
        List<Track> kept = tracks.stream()
                .filter(track -> chosen.test(track.name()))
                .filter(track ->
                        track.actor().firstFrame() < untilFrame && track.actor().endFrame() > fromFrame)
                .toList();
        if (kept.isEmpty()) {
            throw new UserError("None of the chosen actors is in the chosen range.");
        }
        int from = Math.max(
                fromFrame,
                kept.stream()
                        .mapToInt(track -> track.actor().firstFrame())
                        .min()
                        .orElseThrow());
        int until = Math.min(
                untilFrame,
                kept.stream().mapToInt(track -> track.actor().endFrame()).max().orElseThrow());
        List<Track> parts = kept.stream().map(track -> track.slice(from, until)).toList();
        TickHistory part = new TickHistory(
                timeline().slice(from, until),
                parts.stream().map(Track::actor).toList(),
                history.precision(),
                history.omissions(),
                history.vitals(),
                history.fight());
        return new Recording(
                part,
                parts,
                camera == null ? null : camera.slice(from, until),
                cameraRotations == null ? null : cameraRotations.slice(from, until),
                cameraShakes,
                otherCameras.stream()
                        .filter(other -> other.actor().firstFrame() < until
                                && other.actor().endFrame() > from)
                        .map(other -> other.slice(from, until))
                        .toList(),
                madeWith,
                descriptions);
    }

    /** The other reading of a file that does not give the unit of its angles; empty where they cannot be radians. */
    public Optional<Recording> withSmallAnglesAsRadians() {
        return history.omissions().angleUnit() ? RadianReading.of(this) : Optional.empty();
    }
}
