package lerpscope.diagnosis.detector;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.camera.CameraMotion;
import lerpscope.analysis.clock.TickClock;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;

/** What lies around a suspect: the other actors, the camera and the tick clock. */
public final class Scene {
    /** Travel is measured over this many seconds, in which jitter cancels out. */
    private static final double TRAVEL_SECONDS = 0.25;

    private final RecordingAnalyzer analyzer;
    private final CameraMotion camera;

    /** Worked out when first asked for. Two threads that both do so get the same number. */
    private volatile double travelSpeed = Double.NaN;

    public Scene(RecordingAnalyzer analyzer) {
        this.analyzer = analyzer;
        camera = CameraMotion.of(analyzer);
    }

    public Recording recording() {
        return analyzer.recording();
    }

    public Optional<TickClock> clock() {
        return analyzer.clock();
    }

    public CameraMotion camera() {
        return camera;
    }

    /** The actors that are there on all frames from one up to another. */
    public Stream<Track> tracksOn(int fromFrame, int untilFrame) {
        return recording().tracks().stream()
                .filter(track -> track.actor().isOn(fromFrame) && track.actor().isOn(untilFrame - 1));
    }

    /** Whether actors move on ticks, and every one of them is drawn right on its tick position. */
    public boolean isUnblended() {
        List<Track> ticking = recording().tracks().stream()
                .filter(track -> track.actor().hasTicks() && track.actor().movedBetweenTicks() == null)
                .toList();
        // The first blended sample settles it, so that is asked first.
        return ticking.stream().noneMatch(Scene::leavesTickPosition)
                && ticking.stream().anyMatch(track -> travelSpeedOf(List.of(track)) > 0);
    }

    private static boolean leavesTickPosition(Track track) {
        return Indexes.any(
                0,
                track.samples(),
                sample -> !track.drawn().get(sample).samePlace(track.actor().simulated(sample)));
    }

    /** The speed of the scene's actors when they travel, in units a second. It gives the game's scale; 0 where none does. */
    public double travelSpeed() {
        double known = travelSpeed;
        if (Double.isNaN(known)) {
            known = travelSpeedOf(recording().tracks());
            travelSpeed = known;
        }
        return known;
    }

    /** The speed below which half of the distance is covered, so that long spells of creeping count for little. */
    double travelSpeedOf(List<Track> tracks) {
        double fps = recording().timeline().fps();
        int frames = (int) Math.max(1, Math.round(TRAVEL_SECONDS * fps));
        // The shorter of two stretches in a row leaves out teleports.
        double[] distances = tracks.stream()
                .flatMapToDouble(track -> IntStream.range(2, 1 + (track.samples() - 1) / frames)
                        .mapToDouble(index -> Math.min(
                                travel(track, index * frames, frames), travel(track, (index - 1) * frames, frames))))
                .sorted()
                .toArray();
        double left = Arrays.stream(distances).sum() / 2;
        for (double distance : distances) {
            left -= distance;
            if (left < 0) {
                return distance * fps / frames;
            }
        }
        return 0;
    }

    private static double travel(Track track, int sample, int frames) {
        return track.drawn().get(sample).distanceTo(track.drawn().get(sample - frames));
    }
}
