package lerpscope.replay;

import java.util.BitSet;
import java.util.stream.IntStream;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.presentation.Presenter;
import lerpscope.recording.Actor;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/**
 * Works out where a game's camera would have been without its faults. A file has no ticks of the camera, so it is
 * mended from its drawn path, and whatever is not a fault stays. A rotation is mended as a path of degrees.
 */
final class CameraRepair {
    private final RecordingAnalyzer analyzer;
    private final Presenter correct;
    private final FrameTimeline timeline;
    private final double tickNanos;

    /** The time of each frame, which stands still in a freeze as the camera does. */
    private final double[] seconds;

    CameraRepair(RecordingAnalyzer analyzer, Presenter correct, double tickNanos) {
        this.analyzer = analyzer;
        this.correct = correct;
        this.tickNanos = tickNanos;
        timeline = analyzer.recording().timeline();
        BitSet frozen = analyzer.recording().frozenFrames();
        seconds = new double[timeline.size()];
        for (int frame = 1; frame < seconds.length; frame++) {
            seconds[frame] = seconds[frame - 1] + (frozen.get(frame) ? 0 : timeline.lengthNanos(frame) / 1e9);
        }
    }

    Points mended(Points camera, @Nullable FollowedPath target) {
        Points mended = camera;
        if ((target == null || !CameraFollow.isLocked(camera, target))
                && CameraTicks.areTakenBy(camera, timeline, tickNanos)) {
            mended = blended(TickFill.of(analyzer.analyze(CameraTicks.asTrack(camera, timeline))));
        } else if (target != null) {
            mended = CameraFollow.corrected(camera, target, seconds);
        }
        if (target != null) {
            mended = CameraFollow.cutting(mended, target, seconds);
        }
        CameraSmoothing smoothing =
                new CameraSmoothing(mended, camera, carrier(mended, target), seconds, tickNanos / 1e9);
        return smoothing.changesAnything() ? smoothing.smoothed() : mended;
    }

    /** Not taken from the drawn track, which is rounded like the file's positions: these may be degrees. */
    private Points blended(Actor actor) {
        Presenter.Ends ends = correct.ends(actor);
        Track track = correct.track(actor);
        return Axes.points(
                actor.samples(),
                frame -> ends.from().get(frame).towards(ends.to().get(frame), track.alphaAt(frame)));
    }

    private Points carrier(Points camera, @Nullable FollowedPath target) {
        if (target == null) {
            return Axes.points(camera.size(), frame -> Vec.ZERO);
        }
        return Axes.joined(axis -> {
            double[] followed = Axes.along(target.redrawn(), axis);
            double fraction = new CameraFollowFit(Axes.along(camera, axis), followed, 0, target, seconds).fraction;
            return IntStream.range(0, followed.length)
                    .mapToDouble(frame -> fraction * followed[frame])
                    .toArray();
        });
    }
}
