package lerpscope.measure;

import java.util.Arrays;

/** Least squares of arrival time on tick, with one slope for all runs and a phase for each. */
final class Slope {
    private final TickFeed feed;
    private double tickSquares;
    private double tickTimesSeconds;
    private double secondSquares;
    private int count;

    double longestSeconds;

    Slope(TickFeed feed) {
        this.feed = feed;
    }

    Slope add(int[] arrivals) {
        int[] ticks = feed.ticks();
        double meanTick = Arrays.stream(arrivals)
                .mapToDouble(index -> ticks[index])
                .average()
                .orElse(0);
        double meanSeconds = Arrays.stream(arrivals)
                .mapToDouble(index -> feed.seconds(index) - feed.seconds(arrivals[0]))
                .average()
                .orElse(0);
        for (int index : arrivals) {
            double tick = ticks[index] - meanTick;
            double seconds = feed.seconds(index) - feed.seconds(arrivals[0]);
            tickSquares += tick * tick;
            tickTimesSeconds += tick * seconds;
            secondSquares += (seconds - meanSeconds) * (seconds - meanSeconds);
            count++;
            longestSeconds = Math.max(longestSeconds, seconds);
        }
        return this;
    }

    /** Ticks each second, or the fallback where no run has two arrivals. */
    double rate(double fallback) {
        return tickTimesSeconds > 0 ? tickSquares / tickTimesSeconds : fallback;
    }

    /** How far arrivals lie from the fitted line, as a standard deviation. */
    double scatterSeconds() {
        return tickSquares > 0
                ? Math.sqrt(Math.max(0, secondSquares - tickTimesSeconds * tickTimesSeconds / tickSquares) / count)
                : 0;
    }
}
