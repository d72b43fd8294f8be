package lerpscope.measure;

import lerpscope.recording.Precision;
import lerpscope.recording.Track;

/**
 * How finely one track's numbers are known.
 *
 * @param unit the step of its positions: the file's last decimal, or that of a 32-bit float where that is coarser
 * @param timeUnitSeconds 0 where all frames have one length, since rounding then changes none
 */
public record Grain(double unit, double timeUnitSeconds) {
    private static final double TOLERATED_UNITS = 3;

    /** The standard deviation, in units, of the difference of two rounded numbers. */
    private static final double DIFFERENCE_NOISE = 0.41;

    /** What arithmetic in doubles may cost, as a share of a coordinate. */
    private static final double DOUBLE_SHARE = 1e-12;

    private static final int PROBES = 64;

    static Grain of(Track track, Precision precision, double timeUnitSeconds) {
        double decimal = precision.positionUnit();
        double unit = decimal;
        double floatUnit = 0;
        int floats = 0;
        for (int sample = 0; sample < track.samples(); sample += 1 + track.samples() / PROBES) {
            double value = track.drawn().get(sample).largestCoordinate();
            float single = (float) value;
            unit = Math.max(unit, DOUBLE_SHARE * value);
            if (Math.ulp(single) > decimal && Float.isFinite(single)) {
                floatUnit = Math.max(floatUnit, Math.ulp(single));
                boolean printsAFloat =
                        Math.abs(value - single) <= decimal || Double.parseDouble(Float.toString(single)) == value;
                floats += printsAFloat ? 1 : -3;
            }
        }
        return new Grain(floats > 0 ? Math.max(unit, floatUnit) : unit, timeUnitSeconds);
    }

    /** Positions nearer than this may be the same. */
    public double tolerance() {
        return TOLERATED_UNITS * unit;
    }

    /** The variance that rounding alone gives a distance, as a share of it. */
    double varianceOf(double distance) {
        return square(DIFFERENCE_NOISE * unit / distance);
    }

    /** Likewise for a frame's length. */
    double varianceOfSeconds(double seconds) {
        return square(DIFFERENCE_NOISE * timeUnitSeconds / seconds);
    }

    private static double square(double value) {
        return value * value;
    }
}
