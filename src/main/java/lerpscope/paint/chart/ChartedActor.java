package lerpscope.paint.chart;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.screen.Jitter;
import lerpscope.analysis.segments.Interval;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Rotations;
import lerpscope.recording.Track;
import lerpscope.settings.Side;
import org.jspecify.annotations.Nullable;

/**
 * The selected actor on one side.
 *
 * @param failing its samples that put a measure over its limit
 * @param onScreen how it moves on the player's screen, where the file tells
 * @param camera how the camera moves, likewise
 */
public record ChartedActor(
        Side side,
        Recording recording,
        Track track,
        TrackAnalysis analysis,
        BitSet failing,
        Optional<Jitter> onScreen,
        Optional<Jitter> camera) {
    public static ChartedActor of(Side side, Recording recording, Track track, TrackAnalysis analysis) {
        return new ChartedActor(
                side,
                recording,
                track,
                analysis,
                analysis.metrics().failingSamples(),
                Optional.empty(),
                Optional.empty());
    }

    public ChartedActor withViews(Optional<Jitter> screen, Optional<Jitter> ofCamera) {
        return new ChartedActor(side, recording, track, analysis, failing, screen, ofCamera);
    }

    /** Its own in the world, where the file has no other. */
    public Jitter jitter(FaultCharts.Seen seen) {
        return switch (seen) {
            case ON_THE_ACTOR -> analysis.jitter();
            case AGAINST_THE_CAMERA -> onScreen.orElse(analysis.jitter());
            case ON_THE_CAMERA -> camera.orElse(analysis.jitter());
        };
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
        return series(style, track.actor().firstFrame(), track.samples(), valueOfSample);
    }

    private Series series(Series.Style style, int firstFrame, int size, IntToDoubleFunction valueAt) {
        float[] values = new float[size];
        for (int index = 0; index < size; index++) {
            values[index] = (float) valueAt.applyAsDouble(index);
        }
        return new Series(side, style, firstFrame, values);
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

    /** In degrees, the short way round. */
    public double turn(int sample) {
        return turnOf(track.rotations(), sample);
    }

    /** The camera is on every frame, whether the actor is or not. */
    Series cameraSeries(IntToDoubleFunction valueOfFrame) {
        return series(Series.Style.BARS, 0, recording.timeline().size(), valueOfFrame);
    }

    double cameraStride(int frame) {
        Points camera = recording.camera();
        return camera == null ? Double.NaN : camera.stepTo(frame);
    }

    double cameraTurn(int frame) {
        return turnOf(recording.cameraRotations(), frame);
    }

    private static double turnOf(@Nullable Rotations rotations, int index) {
        return rotations == null ? Double.NaN : rotations.turnTo(index).length();
    }
}
