package lerpscope.settings;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers as text, with a dot for decimals in every locale. */
public final class Decimals {
    /** "1,500" could mean either, so a comma counts as a decimal one only after 0 or before one or two digits. */
    private static final Pattern DECIMAL_COMMA = Pattern.compile("^(-?0(?=,\\d)|-?\\d+(?=,\\d{1,2}(?!\\d))),");

    private Decimals() {}

    /** What a user typed, with a dot in place of the decimal comma of the number that it starts with. */
    public static String withDecimalDot(String typed) {
        return DECIMAL_COMMA.matcher(typed.strip()).replaceFirst("$1.");
    }

    /** The shortest text that reads back as the same number, with no exponent. */
    public static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    /** Rounded to exactly this many decimals; a dash where there is no number. */
    public static String fixed(double value, int decimals) {
        if (!Double.isFinite(value)) {
            return "–";
        }
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString();
    }

    /** Rounded to at most this many decimals. */
    public static String upTo(double value, int decimals) {
        return Double.isFinite(value) ? plain(Double.parseDouble(fixed(value, decimals))) : "–";
    }

    public static String count(long value) {
        return String.format(Locale.ROOT, "%,d", value);
    }

    /** Rounded to so many significant digits, without trailing zeros. */
    public static String significant(double value, int digits) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }
}
