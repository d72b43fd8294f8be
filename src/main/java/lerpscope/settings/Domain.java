package lerpscope.settings;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import lerpscope.guard.UserError;

/** The values that a setting may take, and how they are written. */
public interface Domain<T> {
    Optional<T> read(String text);

    String write(T value);

    /** What is allowed, in words that follow "must be". */
    String allowed();

    default T parse(String name, String text) {
        return read(text.strip().toLowerCase(Locale.ROOT))
                .orElseThrow(() -> new UserError(name + " must be " + allowed() + ", not \"" + text + "\""));
    }

    /** A number. Where it can be off, off is held as 0. */
    record Range(double min, double max, boolean whole, boolean canBeOff) implements Domain<Double> {
        public static Range whole(double min, double max) {
            return new Range(min, max, true, false);
        }

        public static Range decimal(double min, double max) {
            return new Range(min, max, false, false);
        }

        Range orOff() {
            return new Range(min, max, whole, true);
        }

        @Override
        public Optional<Double> read(String text) {
            if (canBeOff && text.equals("off")) {
                return Optional.of(0.0);
            }
            try {
                double value = new BigDecimal(text).doubleValue();
                boolean fits = value >= min && value <= max && (!whole || value == Math.rint(value));
                return fits ? Optional.of(value) : Optional.empty();
            } catch (NumberFormatException notANumber) {
                return Optional.empty();
            }
        }

        @Override
        public String write(Double value) {
            return canBeOff && value == 0 ? "off" : Decimals.plain(value);
        }

        @Override
        public String allowed() {
            return (canBeOff ? "off or " : "") + (whole ? "a whole number" : "a number") + " from "
                    + Decimals.plain(min) + " to " + Decimals.plain(max);
        }
    }

    /** One constant of an enum, written in lower case with hyphens. */
    record Choice<E extends Enum<E>>(List<E> values) implements Domain<E> {
        public static <E extends Enum<E>> Choice<E> of(Class<E> type) {
            return new Choice<>(List.of(type.getEnumConstants()));
        }

        public static String word(Enum<?> value) {
            return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        @Override
        public Optional<E> read(String text) {
            return values.stream().filter(value -> word(value).equals(text)).findFirst();
        }

        @Override
        public String write(E value) {
            return word(value);
        }

        @Override
        public String allowed() {
            return values.stream().map(Choice::word).collect(Collectors.joining(", ", "one of ", ""));
        }
    }

    /** On, or off under the given word. */
    record Switch(String offWord) implements Domain<Boolean> {
        @Override
        public Optional<Boolean> read(String text) {
            if (text.equals("on") || text.equals("true")) {
                return Optional.of(true);
            }
            boolean off = text.equals(offWord) || text.equals("off") || text.equals("false");
            return off ? Optional.of(false) : Optional.empty();
        }

        @Override
        public String write(Boolean on) {
            return on ? "on" : offWord;
        }

        @Override
        public String allowed() {
            return "on or " + offWord;
        }
    }

    /** A number that is empty, and written "same", where it follows another. */
    record OrSame(Domain<Double> number) implements Domain<OptionalDouble> {
        private static final String SAME = "same";

        @Override
        public Optional<OptionalDouble> read(String text) {
            return text.equals(SAME)
                    ? Optional.of(OptionalDouble.empty())
                    : number.read(text).map(OptionalDouble::of);
        }

        @Override
        public String write(OptionalDouble value) {
            return value.isEmpty() ? SAME : number.write(value.getAsDouble());
        }

        @Override
        public String allowed() {
            return "\"" + SAME + "\", " + number.allowed();
        }
    }
}
