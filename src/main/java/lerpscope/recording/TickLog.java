package lerpscope.recording;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One actor's simulated life: an entry for each known tick, in rising order. A simulated log has every tick, a game's
 * may skip some, and that of a file without simulated positions is empty.
 *
 * @param rotations absent where it is not known which way the actor faces
 * @param attachment what a simulated actor is attached to, if anything
 */
public record TickLog(
        String name,
        ActorKind kind,
        int[] ticks,
        Points positions,
        byte[] events,
        @Nullable Rotations rotations,
        @Nullable Attachment attachment) {
    public TickLog(
            String name, ActorKind kind, int[] ticks, Points positions, byte[] events, @Nullable Rotations rotations) {
        this(name, kind, ticks, positions, events, rotations, null);
    }

    public TickLog(String name, ActorKind kind, int[] ticks, Points positions, byte[] events) {
        this(name, kind, ticks, positions, events, null);
    }

    public int size() {
        return ticks.length;
    }

    public boolean has(int entry, int anyOfEvents) {
        return Events.has(events[entry], anyOfEvents);
    }

    /** The ticks on which any of these actors has any of these events, in rising order. */
    public static int[] ticksWith(List<TickLog> logs, int anyOfEvents) {
        IntStream.Builder found = IntStream.builder();
        for (TickLog log : logs) {
            for (int entry = 0; entry < log.size(); entry++) {
                if (log.has(entry, anyOfEvents)) {
                    found.add(log.ticks[entry]);
                }
            }
        }
        return found.build().sorted().distinct().toArray();
    }

    TickLog slice(int from, int until) {
        return new TickLog(
                name,
                kind,
                Arrays.copyOfRange(ticks, from, until),
                positions.slice(from, until),
                Arrays.copyOfRange(events, from, until),
                rotations == null ? null : rotations.slice(from, until),
                attachment);
    }
}
