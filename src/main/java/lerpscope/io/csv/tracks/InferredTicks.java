package lerpscope.io.csv.tracks;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.recording.Precision;

/**
 * Numbers the ticks of a file without a usable tick column, from the frames on which simulated positions change. That
 * is safe only where frames are shorter than ticks and those changes keep to an even beat.
 */
final class InferredTicks {
    /** Fewer changes than this show no beat. */
    private static final int FEWEST_ARRIVALS = 8;

    /** Below this, frames with two ticks are too common to count from. */
    private static final double FEWEST_FRAMES_A_TICK = 1.1;

    /** Each pause that passes for a rest puts one arrival off the beat. More than this fraction means no beat. */
    private static final double MOST_OFF_BEAT = 0.02;

    /** How far the measured beat may be off, as a fraction of it. */
    private static final double BEAT_SLACK = 0.01;

    private final SimulatedChanges changes;
    private final double[] nanos;
    private final double beat;
    private final double timeUnitNanos;
    private final int[] newest;

    /** The last counted tick, and the earliest and latest time at which it can have been due. */
    private int tick;

    private double earliest;
    private double latest;
    private int offBeat;

    private InferredTicks(SimulatedChanges changes, double[] nanos, double beat, double timeUnitNanos) {
        this.changes = changes;
        this.nanos = nanos;
        this.beat = beat;
        this.timeUnitNanos = timeUnitNanos;
        newest = new int[nanos.length];
    }

    static Optional<TickNumbers> of(FrameSequence frames, SimulatedChanges changes, Precision precision) {
        int[] arrivals = changes.frames();
        if (arrivals.length < FEWEST_ARRIVALS) {
            return Optional.empty();
        }
        double[] nanos = Arrays.stream(frames.nanos)
                .mapToDouble(time -> time - frames.nanos[0])
                .toArray();
        double frameLength = nanos[nanos.length - 1] / (nanos.length - 1);
        double[] gaps = IntStream.range(1, arrivals.length)
                .mapToDouble(index -> nanos[arrivals[index]] - nanos[arrivals[index - 1]])
                .sorted()
                .toArray();
        // Longer gaps are ticks on which nothing moved.
        double longest = gaps[gaps.length / 2] * 1.5 + frameLength * 0.75;
        double beat =
                Arrays.stream(gaps).filter(gap -> gap <= longest).average().orElseThrow();
        return beat > FEWEST_FRAMES_A_TICK * frameLength
                ? new InferredTicks(changes, nanos, beat, precision.timeUnitSeconds() * 1e9).count(arrivals)
                : Optional.empty();
    }

    private Optional<TickNumbers> count(int[] arrivals) {
        restartAt(arrivals[0]);
        tick = (int) Math.max(1, Math.round(due() / beat));
        fill(0, arrivals[0], 0, tick - 1, due() - tick * beat, beat);
        for (int index = 1; index < arrivals.length; index++) {
            countUpTo(index, arrivals[index - 1], arrivals[index]);
        }
        fill(arrivals[arrivals.length - 1], nanos.length, tick, Integer.MAX_VALUE, due(), beat);
        return offBeat <= 1 + MOST_OFF_BEAT * arrivals.length
                ? Optional.of(new TickNumbers.Shared(newest))
                : Optional.empty();
    }

    /** The time says how many ticks were due. How far the actors went says how many the game ran, and when. */
    private void countUpTo(int index, int lastFrame, int frame) {
        double due = due();
        int byTime = (int) Math.max(1, Math.round(((opens(frame) + nanos[frame]) / 2 - due) / beat));
        int byDistance = byTime < 2 ? 0 : (int) Math.round(changes.stepsCovered(index));
        boolean framesBetween = frame - lastFrame > Math.ceil(beat * lastFrame / nanos[lastFrame]);
        Arrays.fill(newest, lastFrame, frame, tick);
        if (byDistance > 1 && framesBetween && 2 * byDistance > byTime) {
            // Late ticks come in a bunch, at any time, and the beat goes on behind them.
            int passed = (int) Math.max(1, (nanos[frame] - earliest) / beat);
            passed -= passed > byDistance && latest + passed * beat > nanos[frame] ? 1 : 0;
            moveOn(passed);
        } else if (byDistance > 0 && (framesBetween ? changes.resumesAfterAPause(index) : byDistance < byTime - 1)) {
            // The game paused, or dropped the ticks that a stall left it owing.
            tick += framesBetween ? 1 : byDistance;
            restartAt(frame);
        } else {
            int from = tick;
            moveOn(byTime);
            narrowTo(frame);
            fill(lastFrame, frame, from, tick - 1, due, (due() - due) / byTime);
        }
    }

    private double due() {
        return (earliest + latest) / 2;
    }

    /** The newest tick on a frame was due within the frame, and less than a tick before its end. */
    private double opens(int frame) {
        return Math.max(nanos[frame - 1], nanos[frame] - beat) - timeUnitNanos;
    }

    private void restartAt(int frame) {
        earliest = opens(frame);
        latest = nanos[frame] + timeUnitNanos;
    }

    private void moveOn(int ticks) {
        tick += ticks;
        earliest += ticks * beat * (1 - BEAT_SLACK);
        latest += ticks * beat * (1 + BEAT_SLACK);
    }

    private void narrowTo(int frame) {
        earliest = Math.max(earliest, opens(frame));
        latest = Math.min(latest, nanos[frame] + timeUnitNanos);
        if (earliest > latest) {
            offBeat++;
            restartAt(frame);
        }
    }

    /** Ticks go on at their beat while nothing moves. */
    private void fill(int from, int until, int firstTick, int lastTick, double due, double length) {
        for (int frame = from; frame < until; frame++) {
            newest[frame] = frame == from
                    ? firstTick
                    : (int) Math.max(firstTick, Math.min(lastTick, firstTick + (nanos[frame] - due) / length));
        }
    }
}
