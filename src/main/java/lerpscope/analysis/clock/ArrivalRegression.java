package lerpscope.analysis.clock;

import java.util.Arrays;
import lerpscope.analysis.numeric.Statistics;

/** Least squares of arrival time on tick, with one slope for all runs of arrivals and a phase for each. */
final class ArrivalRegression {
    private final TickArrivals arrivals;
    private double tickSquares;
    private double tickTimesSeconds;
    private double secondSquares;
    private int count;
    private double longestRunSeconds;

    ArrivalRegression(TickArrivals arrivals) {
        this.arrivals = arrivals;
    }

    ArrivalRegression add(int[] run) {
        int[] ticks = arrivals.ticks();
        double meanTick =
                Arrays.stream(run).mapToDouble(index -> ticks[index]).average().orElse(0);
        double meanSeconds = Arrays.stream(run)
                .mapToDouble(index -> arrivals.seconds(index) - arrivals.seconds(run[0]))
                .average()
                .orElse(0);
        for (int index : run) {
            double tick = ticks[index] - meanTick;
            double seconds = arrivals.seconds(index) - arrivals.seconds(run[0]);
            tickSquares += tick * tick;
            tickTimesSeconds += tick * seconds;
            secondSquares += Statistics.square(seconds - meanSeconds);
            count++;
            longestRunSeconds = Math.max(longestRunSeconds, seconds);
        }
        return this;
    }

    /** Ticks each second, or the fallback where no run has two arrivals. */
    double rate(double fallback) {
        return tickTimesSeconds > 0 ? tickSquares / tickTimesSeconds : fallback;
    }

    double longestRunSeconds() {
        return longestRunSeconds;
    }

    /** How far arrivals lie from the fitted line, as a standard deviation. */
    double scatterSeconds() {
        return tickSquares > 0
                ? Math.sqrt(Math.max(0, secondSquares - tickTimesSeconds * tickTimesSeconds / tickSquares) / count)
                : 0;
    }
}
