package lerpscope.recording;

import java.util.function.IntPredicate;

/** Finds where a test starts to hold, among indexes for which it is first false and then true. */
public final class BinarySearch {
    private BinarySearch() {}

    /** The count itself where it never holds. */
    public static int first(int count, IntPredicate holds) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (holds.test(middle)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
