package lerpscope.diagnosis;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.camera.CameraTargets;
import lerpscope.diagnosis.detector.Subject;
import lerpscope.diagnosis.ranking.TrackEvidence;
import lerpscope.diagnosis.ranking.WindowEvidence;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;

/** Finds the faults of a camera beside the main one, by looking at the scene through it. */
final class OtherCameras {
    private OtherCameras() {}

    /** Only what is the camera's fault, since the actors' own were found in the main view. */
    static List<TrackEvidence> evidenceOf(Track camera, RecordingAnalyzer analyzer) {
        Recording view = analyzer.recording().seenThrough(camera);
        Set<String> followed = CameraTargets.of(view, view.cameraTrack().orElseThrow()).targets().stream()
                .flatMap(Optional::stream)
                .map(target -> target.track().name())
                .collect(Collectors.toSet());
        return SceneEvidence.collectFrom(analyzer.of(view), followed).stream()
                .map(track -> track.actor().equals(Recording.CAMERA)
                        ? new TrackEvidence(
                                new Subject(camera.name(), track.subject().channel()),
                                track.measures(),
                                track.windows(),
                                false)
                        : track.keeping(WindowEvidence::blamesCamera))
                .toList();
    }
}
