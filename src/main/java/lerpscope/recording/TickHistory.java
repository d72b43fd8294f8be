package lerpscope.recording;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What happened: the ticks, and the frames on which they reached the view. */
public record TickHistory(
        FrameTimeline timeline,
        List<Actor> actors,
        Precision precision,
        Omissions omissions,
        @Nullable Vitals vitals,
        Fight fight) {

    /** Lays simulated ticks onto frames. An actor that lived and died between two frames is never seen. */
    public static TickHistory of(SimulatedTicks ticks, FrameTimeline timeline) {
        int[] newestTick = timeline.newestTick();
        List<Actor> actors = new ArrayList<>();
        for (TickLog log : ticks.actors()) {
            int firstTick = log.ticks()[0];
            int firstFrame = firstFrameWith(newestTick, firstTick);
            int[] entries = new int[firstFrameWith(newestTick, firstTick + log.size()) - firstFrame];
            for (int sample = 0; sample < entries.length; sample++) {
                entries[sample] = newestTick[firstFrame + sample] - firstTick;
            }
            if (entries.length > 0) {
                actors.add(new Actor(log, firstFrame, entries));
            }
        }
        return new TickHistory(
                timeline, List.copyOf(actors), Precision.SIMULATED, Omissions.NONE, ticks.vitals(), ticks.fight());
    }

    /** The frame that first has a tick, or the last frame if none does. */
    public int firstFrameWith(int tick) {
        return Math.min(timeline.size() - 1, firstFrameWith(timeline.newestTick(), tick));
    }

    /** When each frame that first shows any of these events is drawn. */
    public double[] secondsWith(int anyOfEvents) {
        return Arrays.stream(ticksWith(anyOfEvents))
                .map(this::firstFrameWith)
                .distinct()
                .mapToDouble(timeline::seconds)
                .toArray();
    }

    private static int firstFrameWith(int[] newestTick, int tick) {
        return BinarySearch.first(newestTick.length, frame -> newestTick[frame] >= tick);
    }

    public int[] ticksWith(int anyOfEvents) {
        return TickLog.ticksWith(actors.stream().map(Actor::log).toList(), anyOfEvents);
    }

    /** The index of the player, or of the first actor where there is none. */
    public int leadActor() {
        return IntStream.range(0, actors.size())
                .filter(index -> actors.get(index).log().kind() == ActorKind.PLAYER)
                .findFirst()
                .orElse(0);
    }

    public long rows() {
        return actors.stream().mapToLong(Actor::samples).sum();
    }

    public TickHistory withFight(Fight other) {
        return new TickHistory(timeline, actors, precision, omissions, vitals, other);
    }

    public TickHistory withActors(List<Actor> others) {
        return new TickHistory(timeline, others, precision, omissions, vitals, fight);
    }
}
