package lerpscope.analysis.numeric;

import java.util.Arrays;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/**
 * Plain loops over the indexes from one up to another, for code that runs on every sample or window. Streams there
 * keep the JIT compiler busy for longer than a whole check takes.
 */
public final class Indexes {
    /** Its multiples, less their whole parts, fall into no cycle. */
    private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

    private Indexes() {}

    public static void each(int from, int until, IntConsumer action) {
        for (int index = from; index < until; index++) {
            action.accept(index);
        }
    }

    /** Those that pass a test, in rising order. */
    public static int[] where(int from, int until, IntPredicate test) {
        return first(Math.max(0, until - from), from, until, test);
    }

    /** The first so many that pass a test. */
    public static int[] first(int most, int from, int until, IntPredicate test) {
        int[] passed = new int[most];
        int count = 0;
        for (int index = from; index < until && count < most; index++) {
            if (test.test(index)) {
                passed[count++] = index;
            }
        }
        return Arrays.copyOf(passed, count);
    }

    /**
     * At most so many of the indexes below a count, spread over all of them. Even gaps could match the frames of a tick,
     * and every sample would then have the same α.
     */
    public static int[] spread(int count, int most) {
        int[] chosen = new int[Math.min(count, most)];
        Arrays.setAll(chosen, part -> {
            long from = (long) part * count / chosen.length;
            long until = (part + 1L) * count / chosen.length;
            return (int) (from + (part * GOLDEN_RATIO % 1) * (until - from));
        });
        return chosen;
    }

    /** How many of some indexes, which are in rising order, are below another. */
    public static int insertionPoint(int[] rising, int index) {
        int found = Arrays.binarySearch(rising, index);
        return found >= 0 ? found : -found - 1;
    }

    public static boolean any(int from, int until, IntPredicate test) {
        for (int index = from; index < until; index++) {
            if (test.test(index)) {
                return true;
            }
        }
        return false;
    }

    public static int count(int from, int until, IntPredicate test) {
        int count = 0;
        for (int index = from; index < until; index++) {
            count += test.test(index) ? 1 : 0;
        }
        return count;
    }

    /** Of values that are not negative; 0 where there are none. */
    public static double largest(int from, int until, IntToDoubleFunction valueAt) {
        double largest = 0;
        for (int index = from; index < until; index++) {
            largest = Math.max(largest, valueAt.applyAsDouble(index));
        }
        return largest;
    }

    public static double sum(int from, int until, IntToDoubleFunction valueAt) {
        double sum = 0;
        for (int index = from; index < until; index++) {
            sum += valueAt.applyAsDouble(index);
        }
        return sum;
    }
}
