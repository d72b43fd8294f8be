package lerpscope.recording;

import java.util.stream.IntStream;

/**
 * How many decimals the positions and times of a recording have. The measures allow for that rounding.
 *
 * @param isExact whether a recorder wrote it, so that round numbers are the game's own and not the log's
 */
public record Precision(int positionDecimals, int timeDecimals, boolean isExact) {
    /** Simulated runs are rounded as their export is, so that a file read back measures exactly the same. */
    public static final Precision SIMULATED = new Precision(6, 9, false);

    private static final double[] POWERS_OF_TEN = IntStream.rangeClosed(0, 22)
            .mapToDouble(power -> Math.pow(10, power))
            .toArray();

    public static double powerOfTen(int power) {
        return POWERS_OF_TEN[power];
    }

    /** One unit of a position's last decimal. */
    public double positionUnit() {
        return 1 / POWERS_OF_TEN[positionDecimals];
    }

    /** One unit of a time's last decimal. */
    public double timeUnitSeconds() {
        return 1 / POWERS_OF_TEN[timeDecimals];
    }

    public Vec round(Vec position) {
        return new Vec(round(position.x()), round(position.y()), position.z() == 0 ? 0 : round(position.z()));
    }

    private double round(double coordinate) {
        double scale = POWERS_OF_TEN[positionDecimals];
        // Adding zero turns a negative zero into the zero that a file would give back.
        return Math.rint(coordinate * scale) / scale + 0.0;
    }
}
