package lerpscope.analysis.clock;

/**
 * How finely one track's numbers are known.
 *
 * @param positionUnit the spacing of the grid that its positions lie on
 * @param timeUnitSeconds likewise for times; 0 where all frames have one length, since rounding then changes none
 *
 */
public record Quantization(double positionUnit, double timeUnitSeconds, Grid grid) {
    /** Where the grid of the positions comes from. */
    public enum Grid {
        /** The digits of the log. The player saw finer positions. */
        DIGITS,
        /** The bits of a 32-bit float, which are coarser than the log's digits. */
        FLOATS,
        /** All positions are whole numbers, which are pixels if the actor moves by one or more on a tick. */
        WHOLE_NUMBERS,
        /** Only the drawn positions are on it, so the game snaps them, and the player saw just what the file says. */
        SNAPPED,
        /** The game snaps the offset from the camera, so the drawn positions wobble in the world and not on the screen. */
        SNAPPED_TO_CAMERA
    }
    /** A drawn position and both ends of its blend are each rounded, on up to three axes. */
    private static final double TOLERATED_UNITS = 3;

    /** The standard deviation, in units, of the difference of two rounded numbers: the root of 1/6. */
    private static final double DIFFERENCE_NOISE = 0.41;

    /** The mildest known bug, an eased blend, is off by a tenth of a step. From this many units on that shows. */
    private static final double RESOLVED_UNITS = 6;

    /** Positions nearer than this may be the same. */
    public double tolerance() {
        return TOLERATED_UNITS * positionUnit;
    }

    /** The standard deviation that rounding alone gives a distance. */
    public double distanceNoise() {
        return DIFFERENCE_NOISE * positionUnit;
    }

    /** The standard deviation that rounding alone gives a frame's length. */
    public double durationNoiseSeconds() {
        return DIFFERENCE_NOISE * timeUnitSeconds;
    }

    /**
     * A value that stands still is rounded the same way on every frame, unless float arithmetic tips its last digit on
     * each axis. Where the game snaps to pixels, the player sees even that.
     */
    public double standingTolerance() {
        return (grid == Grid.SNAPPED ? 0.5 : 1.75) * positionUnit;
    }

    /** Whether the frames within a tick of this step would show a wrong blend, or else nothing to a player. */
    public boolean resolvesStep(double step, double tickSeconds) {
        double shortest = switch (grid) {
            case DIGITS, FLOATS -> RESOLVED_UNITS * positionUnit;
            case WHOLE_NUMBERS -> positionUnit;
            case SNAPPED, SNAPPED_TO_CAMERA -> 0;
        };
        return step >= shortest && TOLERATED_UNITS * timeUnitSeconds <= tickSeconds;
    }

    /** Whether the drawn positions keep to a grid in the world that may be the game's pixels. */
    public boolean isOnPixels() {
        return grid == Grid.SNAPPED || grid == Grid.WHOLE_NUMBERS;
    }
}
