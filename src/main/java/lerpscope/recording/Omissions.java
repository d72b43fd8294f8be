package lerpscope.recording;

import java.util.List;

/**
 * What a game's file left out, as far as it bears on a verdict.
 *
 * @param tickNumbers whether its ticks had to be counted from the simulated positions
 * @param angleUnit whether it does not say that its angles are in degrees
 * @param runError why the run is not whole, such as a crash; empty where it is
 */
public record Omissions(boolean tickNumbers, boolean angleUnit, List<SparseActor> sparseActors, String runError) {
    public static final Omissions NONE = new Omissions(false, false, List.of(), "");

    /** An actor that is logged on too few frames in a row to have a track. */
    public record SparseActor(String name, double movingSeconds) {}
}
