package lerpscope.ui.model.follow;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lerpscope.document.Assessment;
import lerpscope.document.GameRecording;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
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
            drawing.select(live.actorShowing(live.diagnosis().findings().get(0)));
        } else {
            moveOnFromAnActorThatHasGone(run);
        }
    }

    /** To one that shows a fault if there is one, and otherwise to the one that has been there longest. */
    private void moveOnFromAnActorThatHasGone(GameRecording run) {
        int newest = run.recorded().timeline().size() - 1;
        List<String> present = run.recorded()
                .shownTracks()
                .filter(track -> track.actor().isOn(newest))
                .map(Track::name)
                .toList();
        if (!present.contains(drawing.snapshot().getValue().charts().actorName())
                && !drawing.busy().getValue()) {
            Stream<String> atFault = Stream.ofNullable(run.live())
                    .flatMap(live -> live.diagnosis().findings().stream())
                    .flatMap(finding -> finding.actors().stream());
            Stream.concat(atFault, present.stream())
                    .filter(Set.copyOf(present)::contains)
                    .findFirst()
                    .ifPresent(drawing::select);
        }
    }
}
