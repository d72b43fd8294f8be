package lerpscope.paint.closeup;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.screen.Episode;
import lerpscope.analysis.screen.Jitter;
import lerpscope.analysis.screen.Jolt;
import lerpscope.analysis.screen.Motion;
import lerpscope.recording.BinarySearch;
import lerpscope.recording.Vec;

/**
 * Where a jittering thing would be without its jitter: a weighted mean of its positions over the frames around. A mean
 * also rounds off starts, stops and turns, so the path never lies further from the drawn one than the jitter nearby is
 * large. Where there is none, it is the drawn path.
 */
public final class SmoothPath {
    /** Jitter that repeats within this many seconds is taken out whole. */
    private static final double MEAN_SECONDS = 0.2;

    private final Motion motion;
    private final List<Jolt> jolts;
    private final int reach;

    /** From the frame {@link #reach} before to the one as far after. */
    private final double[] weights;

    public SmoothPath(Jitter jitter) {
        motion = jitter.motion();
        jolts = jitter.episodes().stream()
                .filter(episode -> episode.reading() != Episode.Reading.BRIEF)
                .flatMap(episode -> episode.jolts().stream())
                .sorted(Comparator.comparingInt(Jolt::peak))
                .toList();
        int half = Math.max(2, motion.frames().framesIn(MEAN_SECONDS));
        reach = 2 * half;
        weights = weights(half);
    }

    /** A triangle, and the same again on what that leaves over, so that a fall under gravity is smooth as it is. */
    private static double[] weights(int half) {
        IntToDoubleFunction triangle = offset -> Math.max(0, half - Math.abs(offset)) / ((double) half * half);
        return IntStream.rangeClosed(-2 * half, 2 * half)
                .mapToDouble(offset -> 2 * triangle.applyAsDouble(offset)
                        - Indexes.sum(
                                -half,
                                half,
                                other -> triangle.applyAsDouble(other) * triangle.applyAsDouble(offset - other)))
                .toArray();
    }

    /** How far the thing is drawn from its smooth path. */
    public Vec error(int sample) {
        int first = BinarySearch.first(jolts.size(), index -> jolts.get(index).peak() >= sample - reach);
        int end = BinarySearch.first(jolts.size(), index -> jolts.get(index).peak() > sample + reach);
        double limit =
                Indexes.largest(first, end, index -> jolts.get(index).shift().length());
        if (!(limit > 0)) {
            return Vec.ZERO;
        }
        Vec meanOffset = Vec.ZERO;
        double meanSeconds = 0;
        for (int direction = -1; direction <= 1; direction += 2) {
            double seconds = 0;
            for (int frames = 1; frames <= reach; frames++) {
                int other = sample + direction * frames;
                int later = within(Math.max(other, other - direction));
                seconds += direction * motion.frameSeconds(Math.max(Math.min(1, motion.samples() - 1), later));
                meanOffset =
                        meanOffset.plus(extended(other).minus(extended(sample)).times(weights[reach + frames]));
                meanSeconds += seconds * weights[reach + frames];
            }
        }
        // Where frames differ in length, the mean position belongs to a slightly other moment.
        Vec error = motion.travel(sample).times(meanSeconds).minus(meanOffset);
        return error.length() > limit ? error.withLength(limit) : error;
    }

    private int within(int sample) {
        return Math.max(0, Math.min(motion.samples() - 1, sample));
    }

    /** Beyond either end it goes on as it came. */
    private Vec extended(int sample) {
        int end = within(sample);
        return motion.positions().get(end).times(2).minus(motion.positions().get(within(2 * end - sample)));
    }
}
