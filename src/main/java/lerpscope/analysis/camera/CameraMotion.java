package lerpscope.analysis.camera;

import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.metrics.StrideMetrics;
import lerpscope.analysis.metrics.Window;
import lerpscope.recording.Actor;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/** Where the camera's own motion is uneven, and which actor shakes on screen for it. */
public final class CameraMotion {
    private final @Nullable TrackAnalysis analysis;
    private final BitSet framesWithTarget = new BitSet();
    private final Map<Actor, BitSet> unevenFramesOfTarget;

    private CameraMotion(@Nullable TrackAnalysis analysis, Map<Actor, BitSet> unevenFramesOfTarget) {
        this.analysis = analysis;
        this.unevenFramesOfTarget = unevenFramesOfTarget;
        unevenFramesOfTarget.values().forEach(framesWithTarget::or);
    }

    public static CameraMotion of(RecordingAnalyzer analyzer) {
        return analyzer.recording()
                .cameraTrack()
                .filter(camera -> analyzer.recording().camera() != null)
                .map(camera -> of(analyzer.recording(), analyzer.analyze(camera)))
                .orElseGet(() -> new CameraMotion(null, Map.of()));
    }

    private static CameraMotion of(Recording recording, TrackAnalysis camera) {
        StrideMetrics strides = camera.metrics().strides();
        IntPredicate isUneven = index -> strides.isUneven(index) || strides.leaps(index);
        if (IntStream.range(0, camera.metrics().windows().size()).noneMatch(isUneven)) {
            return new CameraMotion(camera, Map.of());
        }
        CameraTargets targets = CameraTargets.of(recording, camera.track());
        IdentityHashMap<Actor, BitSet> frames = new IdentityHashMap<>();
        for (int index = 0; index < targets.windows().size(); index++) {
            Window window = targets.windows().get(index);
            if (isUneven.test(index)) {
                targets.targets()
                        .get(index)
                        .ifPresent(
                                target -> frames.computeIfAbsent(target.track().actor(), actor -> new BitSet())
                                        .set(window.from(), window.until()));
            }
        }
        return new CameraMotion(camera, frames);
    }

    /** Whether the camera moves unevenly on a frame, with this actor as its likeliest target. */
    public boolean isUnevenAround(Track track, int frame) {
        BitSet frames = unevenFramesOfTarget.get(track.actor());
        return frames != null && frames.get(frame);
    }

    /** Whether the camera moves unevenly on a frame, and some actor that moves may be its target. */
    public boolean hasTargetOn(int frame) {
        return framesWithTarget.get(frame);
    }

    /** The frames on which the camera moves unevenly, and its likeliest target is another actor than this one. */
    public BitSet framesFollowingOthers(Track track) {
        BitSet frames = (BitSet) framesWithTarget.clone();
        BitSet own = unevenFramesOfTarget.get(track.actor());
        if (own != null) {
            frames.andNot(own);
        }
        return frames;
    }

    /** The camera's movement since the frame before; nothing where the file has no camera. */
    public Vec strideOn(int frame) {
        return analysis == null ? Vec.ZERO : analysis.track().movement(frame);
    }

    /** Empty where the file has no camera position. */
    public Optional<TrackAnalysis> analysis() {
        return Optional.ofNullable(analysis);
    }

    /** Whether the camera keeps to whole numbers while an actor with this rounding does not, so that the game snaps it. */
    public boolean snapsApartFrom(Quantization actor) {
        return analysis != null
                && analysis.quantization().grid() == Quantization.Grid.WHOLE_NUMBERS
                && actor.positionUnit() < 1;
    }
}
