package lerpscope.analysis;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.guard.UserError;
import lerpscope.recording.Actor;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.settings.Decimals;

/**
 * A range of time and some actors.
 *
 * @param actors empty for all of them
 */
public record Selection(double fromSeconds, double toSeconds, List<String> actors) {
    public static final Selection ALL = new Selection(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, List.of());

    /** The measures leave out an actor's first three ticks, and look back a tick further. */
    private static final int LEAD_IN_TICKS = 4;

    /** The selected part, with enough before it that the measures cover all of it and raise no false alarm. */
    public Recording of(Recording whole) {
        if (fromSeconds == ALL.fromSeconds && toSeconds == ALL.toSeconds && actors.isEmpty()) {
            return whole;
        }
        FrameTimeline timeline = whole.timeline();
        if (fromSeconds > toSeconds || fromSeconds > timeline.endSeconds() || toSeconds < timeline.startSeconds()) {
            throw new UserError(
                    "The range must run forwards and lie within " + Decimals.upTo(timeline.startSeconds(), 3) + " to "
                            + Decimals.upTo(timeline.endSeconds(), 3) + " s.");
        }
        for (String name : actors) {
            if (whole.track(name, 0).isEmpty()) {
                throw new UserError("There is no actor named \"" + name + "\".");
            }
        }
        Set<String> chosen = Set.copyOf(actors);
        int last = timeline.frameAt(Math.min(toSeconds, timeline.endSeconds()));
        return whole.slice(leadIn(whole), last + 1, name -> chosen.isEmpty() || chosen.contains(name));
    }

    public boolean hasRange() {
        return Double.isFinite(fromSeconds) || Double.isFinite(toSeconds);
    }

    public boolean includes(String actor) {
        return actors.isEmpty() || actors.contains(actor);
    }

    /** What {@link #of} would hold, without copying it. */
    public Map<String, Long> rowsOfEachActor(Recording whole) {
        int from = leadIn(whole);
        int until =
                whole.timeline().frameAt(Math.min(toSeconds, whole.timeline().endSeconds())) + 1;
        return whole.history().actors().stream()
                .filter(actor -> includes(actor.name()) && actor.firstFrame() < until && actor.endFrame() > from)
                .collect(Collectors.groupingBy(
                        Actor::name,
                        Collectors.summingLong(
                                actor -> Math.min(until, actor.endFrame()) - Math.max(from, actor.firstFrame()))));
    }

    private int leadIn(Recording whole) {
        FrameTimeline timeline = whole.timeline();
        int first = timeline.frameAt(Math.max(fromSeconds, timeline.startSeconds()));
        int[] ticks = timeline.newestTick();
        int frame = first;
        boolean hasTicks = ticks[ticks.length - 1] != ticks[0];
        while (hasTicks && frame > 0 && ticks[first] - ticks[frame] < LEAD_IN_TICKS) {
            frame--;
        }
        // A recovery is forgiven only if its freeze is in the excerpt too.
        BitSet frozen = whole.frozenFrames();
        int lastFrozen = frozen.previousSetBit(frame);
        boolean recovering = lastFrozen >= 0
                && timeline.seconds(frame) - timeline.seconds(lastFrozen) <= Tolerances.RECOVERY_SECONDS;
        return recovering ? Math.max(0, frozen.previousClearBit(lastFrozen)) : frame;
    }
}
