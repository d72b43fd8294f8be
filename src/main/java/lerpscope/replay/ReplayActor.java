package lerpscope.replay;

import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.presentation.Presenter;
import lerpscope.recording.Actor;
import lerpscope.recording.Fight;
import lerpscope.recording.OnScreen;
import lerpscope.recording.Points;
import lerpscope.recording.Precision;
import lerpscope.recording.Rotations;
import lerpscope.recording.Track;
import org.jspecify.annotations.Nullable;

/**
 * One of a recording's actors, made ready to be drawn again.
 *
 * @param filled with an entry for every tick
 * @param frameMoves absent where only ticks move it
 */
record ReplayActor(Track recorded, Actor filled, @Nullable FrameMoves frameMoves, Precision precision) {
    static ReplayActor of(TrackAnalysis analysis, RecordingAnalyzer analyzer) {
        Track recorded = analysis.track();
        Points simulated = recorded.actor().movedBetweenTicks();
        Precision precision = analyzer.recording().history().precision();
        Actor filled = TickFill.of(analysis);
        if (simulated == null) {
            return new ReplayActor(recorded, filled, null, precision);
        }
        FrameMoves moves = FrameMoves.of(recorded.actor(), simulated, analysis.timeline());
        Actor byTicks = moves.byTicks();
        Track unblended = Track.of(byTicks, Axes.points(byTicks.samples(), byTicks::simulated));
        return new ReplayActor(
                recorded,
                new Actor(filled.log(), filled.firstFrame(), filled.newestEntry(), simulated),
                new FrameMoves(moves.byFrames(), TickFill.of(analyzer.analyze(unblended))),
                precision);
    }

    ReplayActor in(Fight fight) {
        FrameMoves moves = frameMoves == null
                ? null
                : new FrameMoves(frameMoves.byFrames(), RecordedHits.marked(frameMoves.byTicks(), fight));
        return new ReplayActor(recorded, RecordedHits.marked(filled, fight), moves, precision);
    }

    /** The game's pixels belong to its own drawing and are left behind. When it was hidden still holds. */
    Track draw(Presenter presenter) {
        FrameMoves moves = frameMoves;
        Track track = presenter.track(moves == null ? filled : moves.byTicks());
        // What the frames' moves leave over can pass for small teleports, which must not cut a turn.
        Rotations rotations =
                moves == null ? track.rotations() : presenter.track(filled).rotations();
        Track placed = moves == null
                ? track
                : track.withActor(filled)
                        .withDrawn(Axes.points(
                                track.samples(),
                                sample -> precision.round(track.drawn()
                                        .get(sample)
                                        .plus(moves.byFrames().get(sample)))));
        return placed.withRotations(rotations == null ? recorded.rotations() : rotations)
                .withOnScreen(new OnScreen(
                        track.onScreen().pixels(), recorded.onScreen().hidden()));
    }
}
