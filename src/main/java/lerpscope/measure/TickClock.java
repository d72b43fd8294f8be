package lerpscope.measure;

import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import lerpscope.recording.Recording;
import lerpscope.recording.Schedule;

/**
 * The game's time in ticks on each frame, fitted from the frames alone. A pause or freeze starts a new span, with a
 * phase of its own.
 */
public final class TickClock {
    /** A wait this long, in ticks, is a pause unless the next second makes it up. */
    private static final double PAUSE_WAIT = 1.5;

    private static final double SLACK = 1e-3;

    private final Schedule schedule;
    private final double rate;
    private final double[] now;
    private final BitSet spanStarts = new BitSet();
    private final BitSet paused = new BitSet();
    private double phase;

    private TickClock(Schedule schedule, double rate) {
        this.schedule = schedule;
        this.rate = rate;
        now = new double[schedule.size()];
    }

    /** Empty where the rate is not given and too few ticks arrive to fit it. */
    public static Optional<TickClock> fit(Recording recording, OptionalDouble knownRate) {
        BitSet frozen = recording.frozenFrames();
        double rate = knownRate.orElseGet(() -> TickRateFit.rate(recording.schedule(), frozen));
        if (!Double.isFinite(rate)) {
            return Optional.empty();
        }
        TickClock clock = new TickClock(recording.schedule(), rate);
        for (int start = 0; start < clock.now.length; ) {
            start = clock.addSpan(start, frozen);
        }
        return Optional.of(clock);
    }

    public double rate() {
        return rate;
    }

    /** Tick k is due at k, so a correct blend draws tick position {@code now - 1}. */
    public double now(int frame) {
        return now[frame];
    }

    /** Frames in a pause that the file does not mark: from the last tick before it up to the first after it. */
    public boolean inPause(int frame) {
        return paused.get(frame);
    }

    /** The first frame after the pause that this frame is in. */
    public int pauseEnd(int frame) {
        return paused.nextClearBit(frame);
    }

    /** The time between two frames, in ticks, pauses included. A frame past the end is the last one. */
    public double ticksBetween(int from, int to) {
        return (schedule.timeNanos()[Math.min(to, now.length - 1)] - schedule.timeNanos()[from]) * rate / 1e9;
    }

    public boolean startsSpan(int frame) {
        return spanStarts.get(frame);
    }

    /** Fits the span that starts on a frame, and returns where the next one starts. */
    private int addSpan(int start, BitSet frozen) {
        int frozenFrom = frozen.nextSetBit(start) < 0 ? now.length : frozen.nextSetBit(start);
        int steadyUntil = frozenFrom;
        int end = frozen.nextClearBit(frozenFrom);
        double least = Double.POSITIVE_INFINITY;
        int lastOnTime = start;
        for (int frame = start; frame < frozenFrom; frame++) {
            least = Math.min(least, wait(frame));
            lastOnTime = wait(frame) - least <= 1 + SLACK ? frame : lastOnTime;
            if (wait(frame) - least >= PAUSE_WAIT) {
                int resumed = nextArrival(frame, frozenFrom);
                if (!isMadeUp(resumed, least)) {
                    steadyUntil = lastOnTime + 1;
                    end = resumed;
                    paused.set(Math.max(start, arrivalOf(lastOnTime)), resumed);
                    break;
                }
                frame = resumed;
            }
        }
        fitPhase(start, steadyUntil);
        spanStarts.set(start);
        for (int frame = start; frame < end; frame++) {
            now[frame] = schedule.seconds(frame) * rate - phase;
        }
        return end;
    }

    /** How long ago the newest tick was due, in ticks, plus the phase. */
    private double wait(int frame) {
        return schedule.seconds(frame) * rate - schedule.newestTick()[frame];
    }

    private int nextArrival(int from, int limit) {
        int frame = from;
        while (frame < limit && schedule.newestTick()[frame] == schedule.newestTick()[frame - 1]) {
            frame++;
        }
        return frame;
    }

    private int arrivalOf(int frame) {
        int first = frame;
        while (first > 0 && schedule.newestTick()[first - 1] == schedule.newestTick()[frame]) {
            first--;
        }
        return first;
    }

    private boolean isMadeUp(int resumed, double usualLeastWait) {
        // Where frames are as long as ticks, they may never again fall early in one.
        double allowance = Math.min(1, Math.max(0.5, rate / schedule.fps())) + SLACK;
        for (int frame = resumed;
                frame < now.length && schedule.seconds(frame) <= schedule.seconds(resumed) + 1;
                frame++) {
            if (wait(frame) - usualLeastWait <= allowance) {
                return true;
            }
        }
        return false;
    }

    /** Keeps the last phase, at first zero, while the frames allow it: they fix a phase only to within a frame. */
    private void fitPhase(int from, int until) {
        DoubleSummaryStatistics waits =
                IntStream.range(from, until).mapToDouble(this::wait).summaryStatistics();
        double earliest = waits.getMax() - 1;
        double latest = waits.getMin();
        if (phase < earliest - SLACK || phase > latest + SLACK) {
            phase = Math.min(latest, (earliest + latest) / 2);
        }
    }
}
