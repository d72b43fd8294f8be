package lerpscope.measure;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Works out the tick rate from the frames on which ticks arrived: roughly first, then from all that keep to that. */
final class TickRateFit {
    private static final int CRUDE_WINDOW = 8;

    /** An arrival is known to a frame or a tick, whichever is shorter; this many of those give a rate to 2%. */
    private static final int PIECE_LENGTH = 50;

    private static final int REFITS = 2;

    /** The width of an even spread, in standard deviations. */
    private static final double SCATTER_WIDTHS = 3.5;

    private final TickFeed feed;
    private final int[] arrivals;

    private TickRateFit(TickFeed feed) {
        this.feed = feed;
        arrivals = IntStream.range(1, feed.size())
                .filter(index -> feed.arrives(index) && !feed.frozen().get(index))
                .toArray();
    }

    /** NaN where too few ticks arrive to tell. */
    static double rate(TickFeed feed) {
        TickRateFit fit = new TickRateFit(feed);
        double crudeSeconds = fit.crudeTickSeconds();
        if (!(crudeSeconds > 0)) {
            return Double.NaN;
        }
        double rate = fit.roughRate(crudeSeconds);
        for (int pass = 0; pass < REFITS; pass++) {
            rate = fit.refitted(rate);
        }
        return new Spans(feed, rate).offRate.isEmpty() ? rate : fit.throughout().orElse(rate);
    }

    /** Ticks that arrive unevenly over a network can pass for slow motion, although one rate holds from end to end. */
    private OptionalDouble throughout() {
        double rate = refitted(new Slope(feed).add(arrivals).rate(1));
        return new Spans(feed, rate).all.size() == 1 ? OptionalDouble.of(rate) : OptionalDouble.empty();
    }

    private double crudeTickSeconds() {
        int window = Math.max(1, Math.min(CRUDE_WINDOW, arrivals.length / 4));
        double[] lengths = new double[Math.max(0, arrivals.length - window)];
        Arrays.setAll(lengths, index -> secondsBetween(index, index + window) / ticksBetween(index, index + window));
        return Medians.of(lengths, lengths.length);
    }

    /** The median over short pieces, so that a stretch of slow motion does not pull at it. */
    private double roughRate(double tickSeconds) {
        double pieceSeconds = Math.max(
                4 * tickSeconds,
                PIECE_LENGTH * Math.min(tickSeconds, 1 / feed.timeline().fps()));
        DoubleStream.Builder pieces = DoubleStream.builder();
        Slope scraps = new Slope(feed);
        int start = 0;
        for (int index = 1; index <= arrivals.length; index++) {
            if (index == arrivals.length || !isSteady(index, tickSeconds)) {
                scraps.add(Arrays.copyOfRange(arrivals, start, index));
                start = index;
            } else if (secondsBetween(start, index) >= pieceSeconds) {
                pieces.add(new Slope(feed)
                        .add(Arrays.copyOfRange(arrivals, start, index + 1))
                        .rate(1 / tickSeconds));
                start = index;
            }
        }
        double[] rates = pieces.build().toArray();
        return rates.length > 0 ? Medians.of(rates, rates.length) : scraps.rate(1 / tickSeconds);
    }

    private boolean isSteady(int arrival, double tickSeconds) {
        int from = arrivals[arrival - 1];
        int to = arrivals[arrival];
        double frameSeconds = Math.max(feed.frameSeconds(from), feed.frameSeconds(to));
        double surprise =
                Math.abs(secondsBetween(arrival - 1, arrival) - ticksBetween(arrival - 1, arrival) * tickSeconds);
        return IntStream.range(from, to).noneMatch(feed.frozen()::get)
                && surprise <= Math.min(frameSeconds, tickSeconds) + tickSeconds / 2;
    }

    private double refitted(double rate) {
        Spans spans = new Spans(feed, rate);
        Slope slope = new Slope(feed);
        for (Spans.Span span : spans.all) {
            slope.add(IntStream.range(span.start(), span.steadyUntil())
                    .filter(index -> feed.arrives(index) && !spans.offRate.get(index))
                    .toArray());
        }
        double fitted = slope.rate(rate);
        // A round rate that drifts by less than a frame, or than arrivals scatter, cannot be told from the fit.
        double drift =
                Math.max(0.1, fitted * Math.max(1 / feed.timeline().fps(), SCATTER_WIDTHS * slope.scatterSeconds()));
        return DoubleStream.of(Math.rint(fitted), 1000 / Math.rint(1000 / fitted))
                .filter(round -> round > 0 && Math.abs(fitted - round) * slope.longestSeconds <= drift)
                .findFirst()
                .orElse(fitted);
    }

    private double secondsBetween(int from, int to) {
        return feed.seconds(arrivals[to]) - feed.seconds(arrivals[from]);
    }

    private double ticksBetween(int from, int to) {
        return (double) feed.ticks()[arrivals[to]] - feed.ticks()[arrivals[from]];
    }
}
