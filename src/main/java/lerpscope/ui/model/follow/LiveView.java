package lerpscope.ui.model.follow;

import lerpscope.diagnosis.findings.Finding;
import lerpscope.document.Assessment;
import lerpscope.document.GameRecording;
import lerpscope.recording.FrameTimeline;
import lerpscope.settings.Side;
import lerpscope.ui.model.document.SnapshotUpdater;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.model.view.ViewFraming;

/** Keeps the playhead, the framing and the charted actor up with one growing run, until the user takes over. */
final class LiveView {
    /** By then the charts have frames enough for their usual length. */
    private static final double FIRST_SECONDS = 2;

    private final SnapshotUpdater drawing;
    private final Playback playback;
    private final ViewFraming framing;
    private double fittedSeconds;
    private boolean hasShownAFinding;

    LiveView(SnapshotUpdater drawing, Playback playback, ViewFraming framing) {
        this.drawing = drawing;
        this.playback = playback;
        this.framing = framing;
    }

    void keepUp(Side side, GameRecording run) {
        if (!playback.keepsToNewest.get() || playback.selection.get().isPresent()) {
            return;
        }
        FrameTimeline timeline = run.recorded().timeline();
        double seconds = timeline.endSeconds() - timeline.startSeconds();
        // The first frames say little of how large the world is. To fit it on every update would make it swim.
        if (seconds > 2 * fittedSeconds) {
            if (framing.zoomedUnitsAcross() == 0) {
                framing.fit();
            }
            if (seconds < FIRST_SECONDS) {
                playback.rewind(0);
            }
            fittedSeconds = seconds;
        }
        playback.goToNewest(side);
        Assessment live = run.live();
        if (!hasShownAFinding && live != null && !live.diagnosis().findings().isEmpty()) {
            hasShownAFinding = true;
            Finding first = live.diagnosis().findings().get(0);
            drawing.select(live.actorShowing(first));
        }
    }
}
