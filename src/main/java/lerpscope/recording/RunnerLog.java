package lerpscope.recording;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The tick runner's own state on each frame. Presenting needs it; the measures never look at it.
 *
 * @param dueTick the last tick that the runner has run, whether or not it has reached the view
 * @param leftoverTicks the runner's time past that tick, from 0 to 1
 * @param paused frames on which the runner waited
 */
public record RunnerLog(double tickRate, int[] dueTick, double[] leftoverTicks, BitSet paused) {
    /** Never rounded, so that tick times do not drift. */
    public double tickNanos() {
        return 1e9 / tickRate;
    }

    RunnerLog slice(int from, int until) {
        return new RunnerLog(
                tickRate,
                Arrays.copyOfRange(dueTick, from, until),
                Arrays.copyOfRange(leftoverTicks, from, until),
                paused.get(from, until));
    }
}
