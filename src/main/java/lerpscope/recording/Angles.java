package lerpscope.recording;

/** Angles in degrees, as the simulator logs them. */
public final class Angles {
    private Angles() {}

    /** Above -180 and up to 180, and rounded as an export is, so that a file read back measures exactly the same. */
    public static double logged(double degrees) {
        double wrapped = degrees - 360 * Math.rint(degrees / 360);
        double rounded = Math.rint(wrapped * 1e6) / 1e6 + 0.0;
        return rounded == -180 ? 180 : rounded;
    }
}
