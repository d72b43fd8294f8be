package lerpscope.measure;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The game's time where ticks keep to no one rate: the smoothest line through the frames on which they arrived. */
final class LooseTime {
    private static final int SMOOTHING_PASSES = 16;

    private LooseTime() {}

    static void fill(TickFeed feed, int from, int until, double[] now) {
        int[] ticks = feed.ticks();
        int[] arrivals = IntStream.range(from, until).filter(feed::arrives).toArray();
        double[] due = dueSeconds(feed, arrivals);
        int next = 1;
        for (int index = from; index < until && arrivals.length > 1; index++) {
            next += next < arrivals.length - 1 && index >= arrivals[next] ? 1 : 0;
            double length = due[next] - due[next - 1];
            double share = length > 0 ? (feed.seconds(index) - due[next - 1]) / length : 0;
            double tick = ticks[arrivals[next - 1]] + share * (ticks[arrivals[next]] - ticks[arrivals[next - 1]]);
            now[index] = Math.max(ticks[index], Math.min(ticks[index] + 1.0, tick));
        }
    }

    /** Each tick was due within the frame that brought it, and as evenly between its neighbours as that allows. */
    private static double[] dueSeconds(TickFeed feed, int[] arrivals) {
        int[] ticks = feed.ticks();
        double[] due = Arrays.stream(arrivals)
                .mapToDouble(
                        index -> feed.seconds(index) - feed.frameSeconds(index) / 2 / (ticks[index] - ticks[index - 1]))
                .toArray();
        for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
            for (int knot = 1; knot < due.length - 1; knot++) {
                int index = arrivals[knot];
                int before = ticks[arrivals[knot - 1]];
                double share = (double) (ticks[index] - before) / (ticks[arrivals[knot + 1]] - before);
                double even = due[knot - 1] + share * (due[knot + 1] - due[knot - 1]);
                due[knot] = Math.max(feed.seconds(index - 1), Math.min(feed.seconds(index), even));
            }
        }
        return due;
    }
}
