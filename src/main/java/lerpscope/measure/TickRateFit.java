package lerpscope.measure;

import java.util.BitSet;
import java.util.stream.IntStream;
import lerpscope.recording.Schedule;

/** Works out the tick rate from the frames on which ticks arrived. */
final class TickRateFit {
    private static final int ROUGH_WINDOW = 8;

    private final Schedule schedule;
    private final int[] arrivals;
    private double tickSquares;
    private double tickTimesSeconds;
    private double longestSeconds;

    private TickRateFit(Schedule schedule, BitSet frozen) {
        this.schedule = schedule;
        int[] ticks = schedule.newestTick();
        arrivals = IntStream.range(1, schedule.size())
                .filter(frame -> ticks[frame] > ticks[frame - 1] && !frozen.get(frame))
                .toArray();
    }

    /** NaN where too few ticks arrive to tell. */
    static double rate(Schedule schedule, BitSet frozen) {
        return new TickRateFit(schedule, frozen).fit(frozen);
    }

    private double fit(BitSet frozen) {
        double roughTickSeconds = roughTickSeconds();
        int start = 0;
        for (int index = 1; index <= arrivals.length; index++) {
            if (index == arrivals.length || !isSteady(arrivals[index - 1], arrivals[index], roughTickSeconds, frozen)) {
                addSteadyRun(start, index);
                start = index;
            }
        }
        double rate = tickTimesSeconds > 0 ? tickSquares / tickTimesSeconds : 1 / roughTickSeconds;
        double whole = Math.rint(rate);
        // Arrivals are known to a frame, so a whole rate that drifts by less than a frame cannot be told from the fit.
        boolean wholeFits =
                whole > 0 && Math.abs(rate - whole) * longestSeconds <= Math.max(0.1, rate / schedule.fps());
        return wholeFits ? whole : rate;
    }

    private double roughTickSeconds() {
        int window = Math.max(1, Math.min(ROUGH_WINDOW, arrivals.length / 4));
        double[] lengths = new double[Math.max(0, arrivals.length - window)];
        for (int index = 0; index < lengths.length; index++) {
            lengths[index] = secondsBetween(arrivals[index], arrivals[index + window])
                    / ticksBetween(arrivals[index], arrivals[index + window]);
        }
        return Medians.of(lengths, lengths.length);
    }

    private boolean isSteady(int from, int to, double tickSeconds, BitSet frozen) {
        int nextFrozen = frozen.nextSetBit(from);
        double frameSeconds = Math.max(schedule.lengthNanos(from), schedule.lengthNanos(to)) / 1e9;
        double surprise = Math.abs(secondsBetween(from, to) - ticksBetween(from, to) * tickSeconds);
        return (nextFrozen < 0 || nextFrozen > to) && surprise <= Math.min(frameSeconds, tickSeconds) + tickSeconds / 2;
    }

    /** Least squares with one slope for all runs, and a phase for each. */
    private void addSteadyRun(int from, int until) {
        int origin = arrivals[from];
        double meanTicks = IntStream.range(from, until)
                        .mapToDouble(index -> ticksBetween(origin, arrivals[index]))
                        .sum()
                / (until - from);
        for (int index = from; index < until; index++) {
            double ticks = ticksBetween(origin, arrivals[index]) - meanTicks;
            tickSquares += ticks * ticks;
            tickTimesSeconds += ticks * secondsBetween(origin, arrivals[index]);
        }
        longestSeconds = Math.max(longestSeconds, secondsBetween(origin, arrivals[until - 1]));
    }

    private double secondsBetween(int from, int to) {
        return (schedule.timeNanos()[to] - schedule.timeNanos()[from]) / 1e9;
    }

    private double ticksBetween(int from, int to) {
        return (double) schedule.newestTick()[to] - schedule.newestTick()[from];
    }
}
