package lerpscope.analysis.clock;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Statistics;

/** Works out the tick rate from the frames on which ticks arrived: roughly first, then from all that keep to that. */
final class TickRateFit {
    /** The first guess spans this many arrivals at a time, which evens out the frames that they fall on. */
    private static final int FIRST_GUESS_ARRIVALS = 8;

    /** An arrival is known to a frame or a tick, whichever is shorter; this many of those give a rate to 2%. */
    private static final int PIECE_LENGTH = 50;

    /** A better rate finds the pauses better, and those the rate. Twice is enough for both to settle. */
    private static final int REFITS = 2;

    /** The width of an even spread, in standard deviations. */
    private static final double SCATTER_WIDTHS = 3.5;

    private final TickArrivals arrivals;

    /** The indexes of the frames that bring a tick. */
    private final int[] frames;

    private TickRateFit(TickArrivals arrivals) {
        this.arrivals = arrivals;
        frames = Indexes.where(
                1,
                arrivals.size(),
                index -> arrivals.arrives(index) && !arrivals.frozen().get(index));
    }

    /** NaN where too few ticks arrive to tell. */
    static double rate(TickArrivals arrivals) {
        TickRateFit fit = new TickRateFit(arrivals);
        double guessedSeconds = fit.firstGuessTickSeconds();
        if (!(guessedSeconds > 0)) {
            return Double.NaN;
        }
        double rate = fit.roughRate(guessedSeconds);
        for (int pass = 0; pass < REFITS; pass++) {
            rate = fit.refitted(rate);
        }
        return ClockSegments.find(arrivals, rate).offRate().isEmpty()
                ? rate
                : fit.throughout().orElse(rate);
    }

    /** Ticks that arrive unevenly over a network can pass for slow motion, although one rate holds from end to end. */
    private OptionalDouble throughout() {
        double rate = refitted(new ArrivalRegression(arrivals).add(frames).rate(1));
        return ClockSegments.find(arrivals, rate).spans().size() == 1
                ? OptionalDouble.of(rate)
                : OptionalDouble.empty();
    }

    private double firstGuessTickSeconds() {
        int apart = Math.max(1, Math.min(FIRST_GUESS_ARRIVALS, frames.length / 4));
        double overSeveral = Statistics.median(
                0,
                frames.length - apart,
                index -> secondsBetween(index, index + apart) / ticksBetween(index, index + apart));
        double frameSeconds = 1 / arrivals.timeline().fps();
        double usualWait = Statistics.median(
                1, frames.length, index -> secondsBetween(index - 1, index) / ticksBetween(index - 1, index));
        // Stops that come every few ticks stretch all longer spans. Single waits show the rate, if frames are short.
        double[] usualWaits = IntStream.range(1, frames.length)
                .mapToDouble(index -> secondsBetween(index - 1, index) / ticksBetween(index - 1, index))
                .filter(wait -> Math.abs(wait - usualWait) <= 1.5 * frameSeconds)
                .toArray();
        boolean regular = 3 * usualWaits.length > 2 * frames.length && 2 * frameSeconds < usualWait;
        return regular ? Arrays.stream(usualWaits).average().orElseThrow() : overSeveral;
    }

    /** The median over short pieces, so that a stretch of slow motion does not pull at it. */
    private double roughRate(double tickSeconds) {
        double pieceSeconds = Math.max(
                4 * tickSeconds,
                PIECE_LENGTH * Math.min(tickSeconds, 1 / arrivals.timeline().fps()));
        DoubleStream.Builder pieces = DoubleStream.builder();
        ArrivalRegression shortPieces = new ArrivalRegression(arrivals);
        int start = 0;
        for (int index = 1; index <= frames.length; index++) {
            if (index == frames.length || !isOnTime(index, tickSeconds)) {
                shortPieces.add(Arrays.copyOfRange(frames, start, index));
                start = index;
            } else if (secondsBetween(start, index) >= pieceSeconds) {
                pieces.add(new ArrivalRegression(arrivals)
                        .add(Arrays.copyOfRange(frames, start, index + 1))
                        .rate(1 / tickSeconds));
                start = index;
            }
        }
        double[] rates = pieces.build().toArray();
        return rates.length > 0 ? Statistics.median(rates, rates.length) : shortPieces.rate(1 / tickSeconds);
    }

    private boolean isOnTime(int arrival, double tickSeconds) {
        int from = frames[arrival - 1];
        int to = frames[arrival];
        double frameSeconds = Math.max(arrivals.frameSeconds(from), arrivals.frameSeconds(to));
        double surprise =
                Math.abs(secondsBetween(arrival - 1, arrival) - ticksBetween(arrival - 1, arrival) * tickSeconds);
        return arrivals.frozen().get(from, to).isEmpty()
                && surprise <= Math.min(frameSeconds, tickSeconds) + tickSeconds / 2;
    }

    private double refitted(double rate) {
        ClockSegments segments = ClockSegments.find(arrivals, rate);
        ArrivalRegression regression = new ArrivalRegression(arrivals);
        for (ClockSegments.Span span : segments.spans()) {
            regression.add(Indexes.where(
                    span.start(),
                    span.steadyUntil(),
                    index -> arrivals.arrives(index) && !segments.offRate().get(index)));
        }
        double fitted = regression.rate(rate);
        // A round rate that drifts by less than a frame, or than arrivals scatter, cannot be told from the fit.
        double driftTicks = Math.max(
                0.1, fitted * Math.max(1 / arrivals.timeline().fps(), SCATTER_WIDTHS * regression.scatterSeconds()));
        return DoubleStream.of(Math.rint(fitted), 1000 / Math.rint(1000 / fitted))
                .filter(round -> round > 0 && Math.abs(fitted - round) * regression.longestRunSeconds() <= driftTicks)
                .findFirst()
                .orElse(fitted);
    }

    private double secondsBetween(int from, int to) {
        return arrivals.seconds(frames[to]) - arrivals.seconds(frames[from]);
    }

    private double ticksBetween(int from, int to) {
        return (double) arrivals.ticks()[frames[to]] - arrivals.ticks()[frames[from]];
    }
}
