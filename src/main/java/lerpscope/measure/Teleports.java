package lerpscope.measure;

import lerpscope.recording.Actor;
import lerpscope.recording.TickHistory;

/** Tells a teleport from a fast move by its size alone. */
final class Teleports {
    /** A step this many times its neighbours and the usual step is a teleport. */
    static final double RATIO = 8;

    private static final int PROBED_TICKS = 2000;

    private Teleports() {}

    /** The median step among those that are part of a longer move; 0 for an actor that only stands and jumps. */
    static double usualStep(double[] stepsPerTick) {
        double[] moving = new double[stepsPerTick.length];
        int count = 0;
        for (int index = 1; index < stepsPerTick.length; index++) {
            boolean goesOn = stepsPerTick[index - 1] > 0 || (index + 1 < moving.length && stepsPerTick[index + 1] > 0);
            if (stepsPerTick[index] > 0 && goesOn) {
                moving[count++] = stepsPerTick[index];
            }
        }
        return count == 0 ? 0 : Medians.of(moving, count);
    }

    /** The usual step of a usual actor, which stands in for that of one which only stands and jumps. */
    static double usualStep(TickHistory history) {
        double[] steps = history.actors().stream()
                .filter(Actor::hasTicks)
                .mapToDouble(actor -> usualStep(firstSteps(actor)))
                .filter(step -> step > 0)
                .toArray();
        return steps.length == 0 ? 0 : Medians.of(steps, steps.length);
    }

    private static double[] firstSteps(Actor actor) {
        double[] steps = new double[Math.min(PROBED_TICKS, actor.log().size())];
        int count = 1;
        for (int sample = 1; sample < actor.samples() && count < steps.length; sample++) {
            int ticks = actor.tick(sample) - actor.tick(sample - 1);
            if (ticks > 0) {
                steps[count++] = actor.simulated(sample).distanceTo(actor.simulated(sample - 1)) / ticks;
            }
        }
        return steps;
    }
}
