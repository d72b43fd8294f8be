package lerpscope.io.table;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A number as a file spells it: its value, and the digits that show how finely it was rounded. */
public final class ParsedNumber {
    private static final int EXACT_DIGITS = 15;
    private static final double DIGITS_A_BIT = Math.log10(2);
    private static final long[] POWERS_OF_TEN =
            LongStream.iterate(1, power -> power * 10).limit(19).toArray();
    private static final Pattern GENERAL =
            Pattern.compile("[-+]?(\\d{1,400}\\.?\\d{0,400}|\\.\\d{1,400})([eE][-+]?\\d{1,3})?");

    /** Thousands are grouped beyond doubt only where decimals follow another mark, as in 1,234.5. */
    private static final Pattern GROUPED =
            Pattern.compile("[-+]?\\d{1,3}([.,' \\u00A0\\u202F])\\d{3}(?:\\1\\d{3}){0,5}(?!\\1)[.,]\\d+");

    private double value;
    private long units;
    private int decimals;

    private char mark;
    private @Nullable BigDecimal exact;

    public double value() {
        return value;
    }

    /** Negative where an exponent leaves out whole digits. */
    public int decimals() {
        return decimals;
    }

    /** From the first digit that is not zero to the last that is written. */
    public int digits() {
        if (exact != null) {
            return exact.precision();
        }
        // The number of bits leaves a choice of two.
        int fewer = (int) ((Long.SIZE - Long.numberOfLeadingZeros(Math.abs(units))) * DIGITS_A_BIT);
        return Math.abs(units) < POWERS_OF_TEN[fewer] ? fewer : fewer + 1;
    }

    /** The value times a power of ten, rounded; the greatest long where it does not fit. */
    public long scaled(int power) {
        if (digits() - decimals + power > 19 || Math.abs(value) * POWERS_OF_TEN[power] > 9e18) {
            return value == 0 ? 0 : Long.MAX_VALUE;
        }
        if (exact == null && decimals <= power) {
            return units * POWERS_OF_TEN[power - decimals];
        }
        return (exact == null ? BigDecimal.valueOf(units, decimals) : exact)
                .movePointRight(power)
                .setScale(0, RoundingMode.HALF_EVEN)
                .longValue();
    }

    /** The decimal mark, or zero where there is none. */
    char mark() {
        return mark;
    }

    /** False where the text is no finite number. Plain decimals, which are nearly all, take one pass. */
    boolean parse(char[] text, int from, int until) {
        boolean negative = from < until && text[from] == '-';
        int first = negative ? from + 1 : from;
        long sum = 0;
        int index = first;
        for (; index < until && isDigit(text[index]); index++) {
            sum = sum * 10 + (text[index] - '0');
        }
        int point = index < until && (text[index] == '.' || text[index] == ',') ? index++ : -1;
        for (; index < until && isDigit(text[index]); index++) {
            sum = sum * 10 + (text[index] - '0');
        }
        int written = until - first - (point < 0 ? 0 : 1);
        if (index < until || written == 0 || written > POWERS_OF_TEN.length - 1) {
            return parseGeneral(new String(text, from, until - from));
        }
        exact = null;
        mark = point < 0 ? 0 : text[point];
        decimals = point < 0 ? 0 : until - point - 1;
        units = negative ? -sum : sum;
        // Two exact doubles divide to the nearest double, just as parsing would give.
        value = sum < POWERS_OF_TEN[EXACT_DIGITS]
                ? (double) units / POWERS_OF_TEN[decimals]
                : JavaDoubleParser.parseDouble(units + "e-" + decimals);
        return true;
    }

    private static boolean isDigit(char letter) {
        return letter >= '0' && letter <= '9';
    }

    private boolean parseGeneral(String written) {
        Matcher grouped = GROUPED.matcher(written);
        String text = grouped.matches() ? written.replace(grouped.group(1), "") : written;
        String plain = text.replace(',', '.').replace('\u2212', '-');
        if (!GENERAL.matcher(plain).matches()) {
            return false;
        }
        exact = new BigDecimal(plain);
        mark = text.indexOf(',') >= 0 ? ',' : text.indexOf('.') >= 0 ? '.' : 0;
        decimals = exact.scale();

        value = JavaDoubleParser.parseDouble(plain) + 0.0;
        return Double.isFinite(value);
    }
}
