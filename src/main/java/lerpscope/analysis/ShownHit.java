package lerpscope.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lerpscope.recording.Attack;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.recording.RunnerLog;
import lerpscope.recording.Track;

/**
 * One hit, as one side drew it.
 *
 * @param frame the frame that first has the hit; a freeze starts after it
 * @param attacker the victim again, where a game's recording does not say who hit it
 */
public record ShownHit(Recording recording, Attack attack, int frame, Track attacker, Track victim) {
    /**
     * In order of time. A hit is left out if the run ends before it is shown.
     *
     * @param delayTicks how far behind the runner the side draws
     */
    public static List<ShownHit> all(Recording recording, int delayTicks) {
        Map<String, Track> tracks = new HashMap<>();
        recording.tracks().forEach(track -> tracks.put(track.name(), track));
        List<ShownHit> hits = new ArrayList<>();
        FrameTimeline timeline = recording.timeline();
        RunnerLog runner = timeline.runner();
        int frame = 0;
        for (Attack hit : recording.history().fight().hits()) {
            while (frame < timeline.size()
                    && Math.min(
                                    timeline.newestTick()[frame],
                                    requireNonNull(runner).dueTick()[frame] - delayTicks)
                            < hit.tick()) {
                frame++;
            }
            Track victim = tracks.get(hit.victim());
            Track attacker = hit.attacker().isEmpty() ? victim : tracks.get(hit.attacker());
            if (frame < timeline.size() && attacker != null && victim != null) {
                hits.add(new ShownHit(recording, hit, frame, attacker, victim));
            }
        }
        return hits;
    }

    public double seconds() {
        return recording.timeline().seconds(frame);
    }

    /** When the last frame is drawn on which attacker or victim is held. */
    public double lastFrozenSeconds() {
        return recording.timeline().seconds(Math.max(release(attacker), release(victim)) - 1);
    }

    /** The first actor on screen that has no part in the hit and is attached to nothing. */
    public Optional<Track> bystander() {
        return recording.tracks().stream()
                .filter(track -> track.actor().isOn(frame)
                        && track.actor().log().attachment() == null
                        && !track.name().equals(attack.attacker())
                        && !track.name().equals(attack.victim()))
                .findFirst();
    }

    /** The first frame after the hit on which an actor is not frozen. */
    public int release(Track track) {
        int first = track.actor().firstFrame();
        return track.actor().isOn(frame) ? first + track.frozen().nextClearBit(frame + 1 - first) : frame + 1;
    }

    /**
     * How fast an actor's presentation time runs on the way to a frame: 0 in a freeze, 1 as usual, and more as it
     * catches up. NaN where the actor is not on both frames.
     */
    public double speed(Track track, int toFrame) {
        FrameTimeline timeline = recording.timeline();
        if (!track.actor().isOn(toFrame) || !track.actor().isOn(toFrame - 1) || timeline.lengthNanos(toFrame) == 0) {
            return Double.NaN;
        }
        int sample = toFrame - track.actor().firstFrame();
        double shown = track.presentationSeconds(sample, timeline) - track.presentationSeconds(sample - 1, timeline);
        return shown * 1e9 / timeline.lengthNanos(toFrame);
    }

    /** The fraction of a run in which one of these hits holds anyone. */
    public static double shareFrozen(List<ShownHit> hits, FrameTimeline timeline) {
        BitSet frozen = new BitSet();
        for (ShownHit hit : hits) {
            frozen.set(hit.frame + 1, Math.max(hit.release(hit.attacker), hit.release(hit.victim)));
        }
        double seconds = frozen.stream().mapToLong(timeline::lengthNanos).sum() / 1e9;
        return seconds / (timeline.endSeconds() - timeline.startSeconds());
    }
}
