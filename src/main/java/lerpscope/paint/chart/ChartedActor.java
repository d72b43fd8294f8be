package lerpscope.paint.chart;

import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.segments.Interval;
import lerpscope.paint.world.WorldView;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.Side;

/**
 * The selected actor on one side.
 *
 * @param failing its samples that put a measure over its limit
 */
public record ChartedActor(Side side, Recording recording, Track track, TrackAnalysis analysis, BitSet failing) {
    public static ChartedActor of(Side side, Recording recording, Track track, RecordingAnalyzer analyzer) {
        TrackAnalysis analysis = analyzer.analyze(track);
        return new ChartedActor(
                side, recording, track, analysis, analysis.metrics().failingSamples());
    }

    /** -1 on a frame that the actor is not on. */
    public int sampleOn(int frame) {
        return track.actor().isOn(frame) ? frame - track.actor().firstFrame() : -1;
    }

    /** As logged, or else as the drawn position implies it: NaN at rest, where any α draws the same. */
    public double alpha(int sample) {
        double logged = track.alphaAt(sample);
        PathAlignment alignment = analysis.alignment();
        return Double.isNaN(logged) && alignment != null ? alignment.impliedAlpha(sample) : logged;
    }

    /** The events that the file logs on a sample, and a teleport wherever the analysis finds one. */
    int events(int sample) {
        PathAlignment alignment = analysis.alignment();
        boolean jumps = alignment == null
                ? analysis.segments().isIn(Interval.Kind.JUMP, sample)
                : alignment.path().arrivesOn(sample)
                        && alignment.steps().isTeleport(alignment.path().pointOf(sample));
        return track.actor().events(sample) | (jumps ? Events.TELEPORT : 0);
    }

    public double lagMillis(int sample) {
        PathAlignment alignment = analysis.alignment();
        return alignment == null ? Double.NaN : alignment.lagMillis(sample);
    }

    Series series(Series.Style style, IntToDoubleFunction valueOfSample) {
        float[] values = new float[track.samples()];
        for (int sample = 0; sample < values.length; sample++) {
            values[sample] = (float) valueOfSample.applyAsDouble(sample);
        }
        return new Series(side, style, track.actor().firstFrame(), values);
    }

    /** The longest step of the ticks that a sample is the first to have, or else that of its newest tick. */
    double unitsPerTick(int sample) {
        Actor actor = track.actor();
        if (!actor.hasTicks()) {
            return Double.NaN;
        }
        int newest = actor.newestEntry()[sample];
        double longest = 0;
        for (int entry = Math.max(1, sample == 0 ? newest : Math.min(newest, actor.newestEntry()[sample - 1] + 1));
                entry <= newest;
                entry++) {
            longest = Math.max(
                    longest,
                    actor.log().positions().stepTo(entry)
                            / (actor.log().ticks()[entry] - actor.log().ticks()[entry - 1]));
        }
        return longest;
    }

    double strideOnScreen(int sample) {
        int frame = track.actor().firstFrame() + sample;
        if (sample == 0) {
            return 0;
        }
        Vec cameraStep = WorldView.cameraOn(recording, frame).minus(WorldView.cameraOn(recording, frame - 1));
        return track.movement(sample).distanceTo(cameraStep);
    }
}
