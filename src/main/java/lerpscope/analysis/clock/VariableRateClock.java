package lerpscope.analysis.clock;

import java.util.Arrays;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Statistics;

/** The game's time where ticks keep to no one rate: the smoothest line through the frames on which they arrived. */
final class VariableRateClock {
    /** Each pass reaches one tick further, and a change of speed seldom takes more ticks than this. */
    private static final int SMOOTHING_PASSES = 16;

    private VariableRateClock() {}

    /** The first and last tick keep the times that {@code now} has for them, so that time does not jump at either end. */
    static void fill(TickArrivals arrivals, int from, int until, double rate, double[] now) {
        int[] ticks = arrivals.ticks();
        int[] frames = IntStream.range(from, until).filter(arrivals::arrives).toArray();
        if (frames.length < 2) {
            return;
        }
        double[] due = Arrays.stream(frames)
                .mapToDouble(index -> arrivals.seconds(index) - (now[index] - ticks[index]) / rate)
                .toArray();
        smooth(arrivals, frames, due);
        int next = 1;
        for (int index = frames[0]; index < frames[frames.length - 1]; index++) {
            next += next < frames.length - 1 && index >= frames[next] ? 1 : 0;
            double length = due[next] - due[next - 1];
            double fraction = length > 0 ? (arrivals.seconds(index) - due[next - 1]) / length : 0;
            double tick = ticks[frames[next - 1]] + fraction * (ticks[frames[next]] - ticks[frames[next - 1]]);
            now[index] = Statistics.clamp(tick, ticks[index], ticks[index] + 1.0);
        }
    }

    /** Each tick was due within the frame that brought it, and as evenly between its neighbours as that allows. */
    private static void smooth(TickArrivals arrivals, int[] frames, double[] due) {
        int[] ticks = arrivals.ticks();
        for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
            for (int knot = 1; knot < due.length - 1; knot++) {
                int index = frames[knot];
                int before = ticks[frames[knot - 1]];
                double fraction = (double) (ticks[index] - before) / (ticks[frames[knot + 1]] - before);
                double even = due[knot - 1] + fraction * (due[knot + 1] - due[knot - 1]);
                due[knot] = Statistics.clamp(even, arrivals.seconds(index - 1), arrivals.seconds(index));
            }
        }
    }
}
