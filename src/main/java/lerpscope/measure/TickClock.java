package lerpscope.measure;

import java.util.BitSet;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;

/**
 * The game's time in ticks on each frame, fitted from the frames alone. A pause or freeze starts a new span, with a
 * phase of its own.
 */
public final class TickClock {
    /** An actor's own ticks have a rate of their own if it differs from the recording's by more than this share. */
    private static final double OWN_RATE_SHARE = 0.1;

    private static final int OWN_RATE_TICKS = 10;

    private final TickFeed feed;
    private final double rate;
    private final double[] now;
    private final Spans spans;
    private final BitSet spanStarts = new BitSet();

    private TickClock(TickFeed feed, double rate, double likelyPhase) {
        this.feed = feed;
        this.rate = rate;
        now = new double[feed.size()];
        spans = new Spans(feed, rate);
        double phase = likelyPhase;
        for (Spans.Span span : spans.all) {
            phase = phaseOf(span, phase);
            spanStarts.set(span.start());
            for (int index = span.start(); index < span.end(); index++) {
                now[index] = feed.seconds(index) * rate - phase;
            }
        }
        for (int from = spans.offRate.nextSetBit(0); from >= 0; ) {
            int until = spans.offRate.nextClearBit(from);
            LooseTime.fill(feed, from, until, rate, now);
            from = spans.offRate.nextSetBit(until);
        }
    }

    /** Empty where the rate is not given and too few ticks arrive to fit it. */
    public static Optional<TickClock> fit(Recording recording, OptionalDouble knownRate) {
        TickFeed feed = TickFeed.of(recording);
        double rate = knownRate.orElseGet(() -> TickRateFit.rate(feed));
        return Double.isFinite(rate) ? Optional.of(new TickClock(feed, rate, 0)) : Optional.empty();
    }

    /** This clock, or one of the actor's own where its ticks reach the view apart from the others. */
    TickClock of(Track track) {
        return TickFeed.ownOf(track, feed.timeline())
                .map(own -> new TickClock(own, rateOf(own), own.seconds(0) * rate - now(own.firstFrame())))
                .orElse(this);
    }

    private double rateOf(TickFeed own) {
        double fitted = own.ticks()[own.size() - 1] - own.ticks()[0] < OWN_RATE_TICKS ? rate : TickRateFit.rate(own);
        return Math.abs(fitted / rate - 1) > OWN_RATE_SHARE ? fitted : rate;
    }

    public double rate() {
        return rate;
    }

    /** Tick k is due at k, so a correct blend draws tick position {@code now - 1}. */
    public double now(int frame) {
        return now[frame - feed.firstFrame()];
    }

    /** Frames in a pause that the file does not mark: from the last tick before it up to the first after it. */
    public boolean inPause(int frame) {
        return spans.paused.get(frame - feed.firstFrame());
    }

    /** Frames on which ticks run at another rate, as in slow motion. Their time is known only roughly. */
    public boolean isOffRate(int frame) {
        return spans.offRate.get(frame - feed.firstFrame());
    }

    /** The time between two frames, in ticks, pauses included. */
    public double ticksBetween(int from, int to) {
        long[] times = feed.timeline().timeNanos();
        return (times[to] - times[from]) * rate / 1e9;
    }

    public boolean startsSpan(int frame) {
        return spanStarts.get(frame - feed.firstFrame());
    }

    /** Whether a span starts after one frame, and on or before another. */
    public boolean startsSpanWithin(int after, int upTo) {
        return IntStream.rangeClosed(after + 1, upTo).anyMatch(this::startsSpan);
    }

    /** Keeps the last phase, give or take whole ticks, while the frames allow it: they fix one only to a frame. */
    private double phaseOf(Spans.Span span, double last) {
        double earliest = Double.NEGATIVE_INFINITY;
        double latest = Double.POSITIVE_INFINITY;
        for (int index = span.start(); index < span.steadyUntil(); index++) {
            earliest = Math.max(earliest, feed.waited(index, rate) - 1);
            latest = Math.min(latest, feed.waited(index, rate));
        }
        if (span.steadyUntil() == span.start()) {
            return last;
        }
        double middle = (earliest + latest) / 2;
        for (double kept : new double[] {last, last + Math.rint(middle - last)}) {
            if (kept >= earliest - Spans.SLACK && kept <= latest + Spans.SLACK) {
                return kept;
            }
        }
        return Math.min(latest, middle);
    }
}
