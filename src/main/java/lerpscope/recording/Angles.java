package lerpscope.recording;

/** Angles in degrees. */
public final class Angles {
    private Angles() {}

    /** The same direction, from -180 to 180. */
    public static double wrapped(double degrees) {
        return degrees - 360 * Math.rint(degrees / 360);
    }

    /** As the simulator logs it: above -180, and rounded as an export is, so that a file read back measures the same. */
    public static double logged(double degrees) {
        double rounded = Math.rint(wrapped(degrees) * 1e6) / 1e6 + 0.0;
        return rounded == -180 ? 180 : rounded;
    }
}
