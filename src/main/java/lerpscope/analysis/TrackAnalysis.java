package lerpscope.analysis;

import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.TrackMetrics;
import lerpscope.analysis.screen.ScreenMotion;
import lerpscope.analysis.segments.Segments;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import org.jspecify.annotations.Nullable;

/**
 * What each stage made of one track. It is made on demand and not stored.
 *
 * @param track without any constant offset of the sprite from its body
 * @param alignment absent where the track has drawn positions alone
 */
public record TrackAnalysis(
        Track track,
        FrameTimeline timeline,
        Quantization quantization,
        Segments segments,
        @Nullable PathAlignment alignment,
        TrackMetrics metrics) {
    public int frameOf(int sample) {
        return track.actor().firstFrame() + sample;
    }

    public double seconds(int sample) {
        return timeline.seconds(frameOf(sample));
    }

    /** How far a sample is out by one measure: a fraction of a stride for the CV, and a distance for the others. */
    public double errorSize(Measure measure, int sample) {
        return switch (measure) {
            case STRIDE_CV -> metrics.strides().error(sample);
            case OFF_PATH -> alignment == null ? 0 : alignment.distanceFromPath(sample);
            case STANDING_JITTER, SLIDES -> track.stride(sample);
        };
    }

    public ScreenMotion onScreenOf(Recording recording) {
        return new ScreenMotion(track, recording, quantization);
    }

    /** The measures of an actor's position, in the world and on the screen. */
    public ActorMeasures summary(ScreenMotion screen) {
        return screen.worstShake(metrics.windows())
                .map(summary()::withScreenShake)
                .orElseGet(this::summary);
    }

    public ActorMeasures summary() {
        int firstFailing = metrics.failingSamples().nextSetBit(0);
        return new ActorMeasures(
                track.name(), metrics.values(), metrics.coverage(), firstFailing < 0 ? -1 : frameOf(firstFailing));
    }
}
