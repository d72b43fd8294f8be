package lerpscope.recording;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * One actor's unbroken run of frames. A "sample" is a frame counted from its first.
 *
 * @param newestEntry for each sample, the newest entry of the log that had reached the view
 * @param movedBetweenTicks the simulated position on each sample, where the game also changes it on frames that bring
 *     no tick. The log then has the position on each tick's first frame.
 * @param turnedBetweenTicks the simulated rotation on each sample, likewise, as in mouse look
 */
public record Actor(
        TickLog log,
        int firstFrame,
        int[] newestEntry,
        @Nullable Points movedBetweenTicks,
        @Nullable Rotations turnedBetweenTicks) {
    public Actor(TickLog log, int firstFrame, int[] newestEntry, @Nullable Points movedBetweenTicks) {
        this(log, firstFrame, newestEntry, movedBetweenTicks, null);
    }

    public Actor(TickLog log, int firstFrame, int[] newestEntry) {
        this(log, firstFrame, newestEntry, null);
    }

    /** For a track of drawn positions alone. */
    public static Actor withoutTicks(String name, int firstFrame, int samples) {
        return new Actor(
                new TickLog(name, ActorKind.MONSTER, new int[0], new Points(0), new byte[0]),
                firstFrame,
                new int[samples]);
    }

    public Actor withLog(TickLog other) {
        return new Actor(other, firstFrame, newestEntry, movedBetweenTicks, turnedBetweenTicks);
    }

    public String name() {
        return log.name();
    }

    public int samples() {
        return newestEntry.length;
    }

    /** One past its last frame. */
    public int endFrame() {
        return firstFrame + samples();
    }

    public boolean isOn(int frame) {
        return frame >= firstFrame && frame < endFrame();
    }

    /** False where a file has drawn positions alone. */
    public boolean hasTicks() {
        return log.size() > 0;
    }

    public int tick(int sample) {
        return log.ticks()[newestEntry[sample]];
    }

    public Vec simulated(int sample) {
        return log.positions().get(newestEntry[sample]);
    }

    /** The events of all ticks that arrived on this sample. */
    public int events(int sample) {
        int events = 0;
        if (hasTicks()) {
            for (int entry = sample == 0 ? 0 : newestEntry[sample - 1] + 1; entry <= newestEntry[sample]; entry++) {
                events |= log.events()[entry];
            }
        }
        return events;
    }

    /** The samples from one up to another, on a timeline where they start at the given frame. */
    Actor slice(int from, int until, int newFirstFrame) {
        int[] entries = Arrays.copyOfRange(newestEntry, from, until);
        if (!hasTicks()) {
            return new Actor(log, newFirstFrame, entries);
        }
        int firstEntry = from == 0 ? 0 : Math.min(newestEntry[from - 1] + 1, entries[0]);
        Arrays.setAll(entries, sample -> entries[sample] - firstEntry);
        return new Actor(
                log.slice(firstEntry, newestEntry[until - 1] + 1),
                newFirstFrame,
                entries,
                movedBetweenTicks == null ? null : movedBetweenTicks.slice(from, until),
                turnedBetweenTicks == null ? null : turnedBetweenTicks.slice(from, until));
    }
}
