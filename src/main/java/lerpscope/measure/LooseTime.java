package lerpscope.measure;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The game's time where ticks keep to no one rate: the smoothest line through the frames on which they arrived. */
final class LooseTime {
    private static final int SMOOTHING_PASSES = 16;

    private LooseTime() {}

    /** The first and last tick keep the times that {@code now} has for them, so that time does not jump at either end. */
    static void fill(TickFeed feed, int from, int until, double rate, double[] now) {
        int[] ticks = feed.ticks();
        int[] arrivals = IntStream.range(from, until).filter(feed::arrives).toArray();
        if (arrivals.length < 2) {
            return;
        }
        double[] due = Arrays.stream(arrivals)
                .mapToDouble(index -> feed.seconds(index) - (now[index] - ticks[index]) / rate)
                .toArray();
        smooth(feed, arrivals, due);
        int next = 1;
        for (int index = arrivals[0]; index < arrivals[arrivals.length - 1]; index++) {
            next += next < arrivals.length - 1 && index >= arrivals[next] ? 1 : 0;
            double length = due[next] - due[next - 1];
            double share = length > 0 ? (feed.seconds(index) - due[next - 1]) / length : 0;
            double tick = ticks[arrivals[next - 1]] + share * (ticks[arrivals[next]] - ticks[arrivals[next - 1]]);
            now[index] = Math.max(ticks[index], Math.min(ticks[index] + 1.0, tick));
        }
    }

    /** Each tick was due within the frame that brought it, and as evenly between its neighbours as that allows. */
    private static void smooth(TickFeed feed, int[] arrivals, double[] due) {
        int[] ticks = feed.ticks();
        for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
            for (int knot = 1; knot < due.length - 1; knot++) {
                int index = arrivals[knot];
                int before = ticks[arrivals[knot - 1]];
                double share = (double) (ticks[index] - before) / (ticks[arrivals[knot + 1]] - before);
                double even = due[knot - 1] + share * (due[knot + 1] - due[knot - 1]);
                due[knot] = Math.max(feed.seconds(index - 1), Math.min(feed.seconds(index), even));
            }
        }
    }
}
