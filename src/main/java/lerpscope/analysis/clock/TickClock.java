package lerpscope.analysis.clock;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalDouble;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;

/** The game's time in ticks on each frame, fitted from the frames alone. Each span has a phase of its own. */
public final class TickClock {
    /** An actor's own ticks have a rate of their own if it differs by more than a short fit can be wrong. */
    private static final double OWN_RATE_FRACTION = 0.1;

    /** Fewer ticks than this give no rate to that accuracy. */
    private static final int OWN_RATE_TICKS = 10;

    private final TickArrivals arrivals;
    private final double rate;
    private final ClockSegments segments;
    private final double[] now;
    private final double[] sinceTick;
    private final double[] frameLength;

    private TickClock(TickArrivals arrivals, double rate, double likelyPhase) {
        this.arrivals = arrivals;
        this.rate = rate;
        segments = ClockSegments.find(arrivals, rate);
        now = timesInTicks(arrivals, rate, segments, likelyPhase);
        sinceTick = new double[now.length];
        Arrays.setAll(sinceTick, index -> now[index] - arrivals.ticks()[index]);
        frameLength = new double[now.length];
        Arrays.setAll(
                frameLength, index -> arrivals.timeline().lengthNanos(arrivals.firstFrame() + index) * rate / 1e9);
    }

    /** Empty where the rate is not given and too few ticks arrive to fit it. */
    public static Optional<TickClock> fit(Recording recording, OptionalDouble knownRate, double timeUnitSeconds) {
        TickArrivals arrivals = TickArrivals.of(recording, timeUnitSeconds);
        double rate = knownRate.orElseGet(() -> TickRateFit.rate(arrivals));
        return Double.isFinite(rate) ? Optional.of(new TickClock(arrivals, rate, 0)) : Optional.empty();
    }

    /** This clock for one actor, or a clock of the actor's own where its ticks reach the view apart from the others. */
    public TrackClock forTrack(Track track) {
        TickClock clock = arrivals.ownOf(track)
                .map(own -> new TickClock(own, rateOf(own), own.seconds(0) * rate - now(own.firstFrame())))
                .orElse(this);
        int firstFrame = track.actor().firstFrame();
        return new TrackClock(
                clock,
                firstFrame,
                firstFrame - clock.arrivals.firstFrame(),
                clock.now,
                clock.sinceTick,
                clock.frameLength);
    }

    private double rateOf(TickArrivals own) {
        double fitted = own.ticks()[own.size() - 1] - own.ticks()[0] < OWN_RATE_TICKS ? rate : TickRateFit.rate(own);
        return Math.abs(fitted / rate - 1) > OWN_RATE_FRACTION ? fitted : rate;
    }

    /** Ticks each second. */
    public double rate() {
        return rate;
    }

    public ClockSegments segments() {
        return segments;
    }

    /** Tick k is due at k, so a correct blend draws the simulation as it was at {@code now - 1}. */
    public double now(int frame) {
        return now[frame - arrivals.firstFrame()];
    }

    /** The time between two frames, in ticks, pauses included. */
    public double ticksBetween(int from, int to) {
        long[] times = arrivals.timeline().timeNanos();
        return (times[to] - times[from]) * rate / 1e9;
    }

    /** How far {@link #now} may be wrong, in ticks. */
    public double slackTicks() {
        return Tolerances.CLOCK_SLACK_TICKS + arrivals.timeUnitSeconds() * rate;
    }

    private static double[] timesInTicks(
            TickArrivals arrivals, double rate, ClockSegments segments, double likelyPhase) {
        double[] now = new double[arrivals.size()];
        double phase = likelyPhase;
        for (ClockSegments.Span span : segments.spans()) {
            phase = phaseOf(arrivals, rate, span, phase);
            for (int index = span.start(); index < span.end(); index++) {
                now[index] = arrivals.seconds(index) * rate - phase;
            }
        }
        BitSet offRate = segments.offRate();
        for (int from = offRate.nextSetBit(0); from >= 0; from = offRate.nextSetBit(offRate.nextClearBit(from))) {
            VariableRateClock.fill(arrivals, from, offRate.nextClearBit(from), rate, now);
        }
        return now;
    }

    /** Keeps the last phase, give or take whole ticks, while the frames allow it: they fix one only to a frame. */
    private static double phaseOf(TickArrivals arrivals, double rate, ClockSegments.Span span, double last) {
        if (span.steadyUntil() == span.start()) {
            return last;
        }
        double earliest = Double.NEGATIVE_INFINITY;
        double latest = Double.POSITIVE_INFINITY;
        for (int index = span.start(); index < span.steadyUntil(); index++) {
            earliest = Math.max(earliest, arrivals.waited(index, rate) - 1);
            latest = Math.min(latest, arrivals.waited(index, rate));
        }
        double slack = arrivals.roundingTicks(rate) - arrivals.timeUnitSeconds() * rate / 2;
        double middle = (earliest + latest) / 2;
        for (double kept : new double[] {last, last + Math.rint(middle - last)}) {
            if (kept >= earliest - slack && kept <= latest + slack) {
                return kept;
            }
        }
        // Late ticks stretch the longest wait, but no tick comes early.
        return Math.min(latest + arrivals.timeUnitSeconds() * rate / 2, middle);
    }
}
