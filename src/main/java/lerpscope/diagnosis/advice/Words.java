package lerpscope.diagnosis.advice;

import java.util.List;
import lerpscope.settings.Decimals;

/** Numbers and names as findings give them. */
public final class Words {

    private Words() {}

    /** Three digits, since a game's units may be metres or pixels. */
    public static String units(double distance) {
        return Double.isFinite(distance) ? Decimals.significant(distance, 3) + " units" : "an unknown distance";
    }

    public static String degrees(double angle) {
        return Double.isFinite(angle) ? Decimals.significant(angle, 3) + "°" : "an unknown angle";
    }

    /** Such as "clock-reset, clock-drift or eased-blend". */
    public static String ids(List<Cause> causes, String conjunction) {
        List<String> ids = causes.stream().map(Cause::id).toList();
        int last = ids.size() - 1;
        return last == 0
                ? ids.get(0)
                : String.join(", ", ids.subList(0, last)) + " " + conjunction + " " + ids.get(last);
    }

    public static String percent(double fraction) {
        return Decimals.upTo(100 * fraction, fraction < 0.1 ? 1 : 0) + "%";
    }

    public static String millis(double seconds) {
        return Decimals.upTo(1000 * seconds, seconds < 0.02 ? 1 : 0) + " ms";
    }

    public static String number(double value) {
        return Decimals.fixed(value, 2);
    }

    public static String count(long count, String thing) {
        return Decimals.count(count) + " " + thing + (count == 1 ? "" : "s");
    }
}
