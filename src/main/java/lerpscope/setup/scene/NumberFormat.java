package lerpscope.setup.scene;

import lerpscope.guard.UserError;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.LengthUnit;

/**
 * How one number is shown in a field, and read from it.
 *
 * @param label what the field is called on screen, and so in a message about it
 * @param range of the number as a set-up holds it
 */
public record NumberFormat(String label, Quantity quantity, Domain.Range range) {
    public enum Quantity {
        LENGTH,
        SPEED,
        SECONDS,
        /** Held in seconds and shown in milliseconds. */
        SECONDS_AS_MILLIS,
        MILLIS,
        DEGREES,
        DEGREES_A_SECOND,
        PLAIN
    }

    private static final int SHOWN_DIGITS = 6;

    /** Empty for a plain number. */
    public String unit(LengthUnit lengths) {
        return switch (quantity) {
            case LENGTH -> lengths.name();
            case SPEED -> lengths.name() + "/s";
            case SECONDS -> "s";
            case SECONDS_AS_MILLIS, MILLIS -> "ms";
            case DEGREES -> "°";
            case DEGREES_A_SECOND -> "°/s";
            case PLAIN -> "";
        };
    }

    private double scale(LengthUnit lengths) {
        return switch (quantity) {
            case LENGTH, SPEED -> lengths.perUnit();
            case SECONDS_AS_MILLIS -> 1000;
            default -> 1;
        };
    }

    public String write(double value, LengthUnit lengths) {
        return range.canBeOff() && value == 0 ? "off" : Decimals.significant(value * scale(lengths), SHOWN_DIGITS);
    }

    /** Reads a number, which may have its unit after it, or refuses with what is allowed. */
    public double read(String typed, LengthUnit lengths) {
        String unit = unit(lengths);
        String text = typed.strip();
        if (text.endsWith(unit)) {
            text = text.substring(0, text.length() - unit.length()).strip();
        }
        String number = Decimals.withDecimalDot(text);
        Domain.Range shown = new Domain.Range(
                Double.parseDouble(Decimals.significant(range.min() * scale(lengths), SHOWN_DIGITS)),
                Double.parseDouble(Decimals.significant(range.max() * scale(lengths), SHOWN_DIGITS)),
                range.whole(),
                range.canBeOff());
        if (range.canBeOff() && (number.equalsIgnoreCase("off") || number.equals("0"))) {
            return 0;
        }
        double value = shown.read(number)
                .orElseThrow(() -> new UserError(label + " must be " + shown.allowed()
                        + (unit.isEmpty() ? "" : " " + unit) + ", not \"" + typed + "\". Nothing was changed."));
        // Dividing can land a hair outside the range, and a file must not hold that.
        return Math.max(range.min(), Math.min(range.max(), value / scale(lengths)));
    }
}
