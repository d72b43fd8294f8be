package lerpscope.simulation.loop;

/** A bug: the loop reads the time since launch as a 32-bit float, whose steps grow as the hours pass. */
final class FloatClock {
    private final double uptimeSeconds;

    FloatClock(double uptimeHours) {
        uptimeSeconds = uptimeHours * 3600;
    }

    /** The time that the loop reads at a true time, both counted from the start of the run. */
    long read(long timeNanos) {
        double reading = (float) (uptimeSeconds + timeNanos / 1e9);
        double start = (float) uptimeSeconds;
        return Math.round((reading - start) * 1e9);
    }
}
