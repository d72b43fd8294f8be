package lerpscope.diagnosis;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import lerpscope.settings.Decimals;

/** Numbers and names as findings give them. */
public final class Words {
    private static final MathContext THREE_DIGITS = new MathContext(3);

    private Words() {}

    /** Three digits, since a game's units may be metres or pixels. */
    static String units(double distance) {
        return Double.isFinite(distance)
                ? BigDecimal.valueOf(distance)
                                .round(THREE_DIGITS)
                                .stripTrailingZeros()
                                .toPlainString() + " units"
                : "an unknown distance";
    }

    /** The first few, and how many more there are. */
    public static String some(List<String> names, int shown) {
        int more = names.size() - shown;
        return more > 0
                ? String.join(", ", names.subList(0, shown)) + " and " + Decimals.count(more) + " more"
                : String.join(", ", names);
    }

    static String percent(double share) {
        return Decimals.upTo(100 * share, share < 0.1 ? 1 : 0) + "%";
    }

    static String millis(double seconds) {
        return Decimals.upTo(1000 * seconds, seconds < 0.02 ? 1 : 0) + " ms";
    }

    static String number(double value) {
        return Decimals.fixed(value, 2);
    }

    static String count(long count, String thing) {
        return Decimals.count(count) + " " + thing + (count == 1 ? "" : "s");
    }
}
