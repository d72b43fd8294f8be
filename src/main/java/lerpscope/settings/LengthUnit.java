package lerpscope.settings;

/**
 * What a designer enters and reads lengths in. A set-up always holds them in units.
 *
 * @param perUnit how many of these make one unit
 */
public record LengthUnit(String name, double perUnit) {
    public static final LengthUnit UNITS = new LengthUnit("units", 1);

    public static LengthUnit pixels(double pixelsPerUnit) {
        return new LengthUnit("px", pixelsPerUnit);
    }

    /** A length in units as a number of these, to two decimals, or to three digits where it is under 1. */
    public String number(double units) {
        double length = units * perUnit;
        return Math.abs(length) < 1 ? Decimals.significant(length, 3) : Decimals.upTo(length, 2);
    }

    /** A teleport threshold, such as "12", "300 px" or "off". */
    public String threshold(double units) {
        if (units == 0) {
            return "off";
        }
        return equals(UNITS) ? number(units) : number(units) + " " + name;
    }

    /** Such as "384 px a tick". */
    public String perTick(double units) {
        return number(units) + " " + name + " a tick";
    }
}
