package lerpscope.analysis.camera;

import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Map;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.metrics.Window;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Where the camera's own motion is uneven, and which actor shakes on screen for it. */
public final class CameraMotion {
    private static final CameraMotion EVEN = new CameraMotion(new Points(0), Map.of());

    private final Points positions;
    private final Map<Track, BitSet> unevenFramesOfTarget;

    private CameraMotion(Points positions, Map<Track, BitSet> unevenFramesOfTarget) {
        this.positions = positions;
        this.unevenFramesOfTarget = unevenFramesOfTarget;
    }

    public static CameraMotion of(RecordingAnalyzer analyzer) {
        return analyzer.recording()
                .cameraTrack()
                .map(camera -> of(analyzer.recording(), analyzer.analyze(camera)))
                .orElse(EVEN);
    }

    private static CameraMotion of(Recording recording, TrackAnalysis camera) {
        if (camera.metrics().failingSamples().isEmpty()) {
            return EVEN;
        }
        CameraTargets targets = CameraTargets.of(recording, camera.track());
        Map<Track, BitSet> frames = new IdentityHashMap<>();
        for (int index = 0; index < targets.windows().size(); index++) {
            Window window = targets.windows().get(index);
            if (camera.metrics().strides().isUneven(index)) {
                targets.targets()
                        .get(index)
                        .ifPresent(target -> frames.computeIfAbsent(target.track(), track -> new BitSet())
                                .set(window.from(), window.until()));
            }
        }
        return new CameraMotion(camera.track().drawn(), frames);
    }

    /** Whether the camera moves unevenly on a frame, with this actor as its likeliest target. */
    public boolean isUnevenAround(Track track, int frame) {
        BitSet frames = unevenFramesOfTarget.get(track);
        return frames != null && frames.get(frame);
    }

    /** The camera's movement since the frame before. Ask only where it is uneven. */
    public Vec strideOn(int frame) {
        return frame < 1 ? Vec.ZERO : positions.get(frame).minus(positions.get(frame - 1));
    }
}
