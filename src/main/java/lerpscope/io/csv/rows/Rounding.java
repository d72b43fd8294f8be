package lerpscope.io.csv.rows;

import lerpscope.io.table.Numeral;

/**
 * Works out how finely a column was rounded. Files drop trailing zeros, and many keep a number of significant digits
 * rather than of decimals, so that large values are the coarsest.
 */
public final class Rounding {
    private static final int MAGNITUDES = 20;

    /** Fewer digits than the usual default of printing are a round value, and no sign of coarse rounding. */
    private static final int TELLING_DIGITS = 6;

    private static final int TELLING_VALUES = 8;

    /** By the number of digits before the decimal mark. */
    private final int[] mostDigits = new int[MAGNITUDES];

    private final long[] values = new long[MAGNITUDES];
    private int mostDecimals;
    private int fewestDecimals = Integer.MAX_VALUE;

    /** A value that stands still says little, however often it is repeated. */
    void add(Numeral numeral, boolean changed) {
        mostDecimals = Math.max(mostDecimals, numeral.decimals());
        fewestDecimals = Math.min(fewestDecimals, numeral.decimals());
        int magnitude = numeral.digits() - numeral.decimals();
        if (changed && magnitude >= 0 && magnitude < MAGNITUDES) {
            mostDigits[magnitude] = Math.max(mostDigits[magnitude], numeral.digits());
            values[magnitude]++;
        }
    }

    /** The decimals that every value can be trusted to. */
    public int decimals() {
        return Math.min(mostDecimals, provenDecimals());
    }

    /** As {@link #decimals}, but with no bound from values that may merely be round, as a simulation's often are. */
    public int provenDecimals() {
        int decimals = mostDecimals > 0 && fewestDecimals == mostDecimals ? mostDecimals : Integer.MAX_VALUE;
        for (int magnitude = 0; magnitude < MAGNITUDES; magnitude++) {
            if (values[magnitude] >= TELLING_VALUES && mostDigits[magnitude] >= TELLING_DIGITS) {
                decimals = Math.min(decimals, Math.max(0, mostDigits[magnitude] - magnitude));
            }
        }
        return decimals;
    }
}
