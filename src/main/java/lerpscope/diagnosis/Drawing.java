package lerpscope.diagnosis;

import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import lerpscope.recording.Vec;

/**
 * One way of drawing, fitted to a burst.
 *
 * @param gain how much of an error in the target reaches the picture in one frame. A drawing that starts from the last
 *     drawn position is nearly right whatever it does, so its error is held against this.
 * @param story what it does, as the first sentence of the evidence
 */
record Drawing(Cause cause, Function<Probe, Vec> position, double gain, Supplier<String> story) {
    /** One wild sample must not outweigh a burst. */
    private static final double LARGEST_ERROR = 0.5;

    /** Where rounding hides this share of a step, any drawing would fit. */
    private static final double BLIND_SHARE = 0.25;

    static Drawing ofAlpha(Cause cause, ToDoubleFunction<Probe> alpha, Supplier<String> story) {
        return new Drawing(cause, probe -> probe.blend(alpha.applyAsDouble(probe)), 1, story);
    }

    /** How far it is from what the game drew, on average, as a share of a tick's step. */
    double error(Burst burst) {
        return error(burst, position, gain);
    }

    static double error(Burst burst, Function<Probe, Vec> position, double gain) {
        double unit = burst.analysis().grain().unit();
        double sum = 0;
        double steps = 0;
        for (Probe probe : burst.probes()) {
            double scale = probe.step() * gain;
            // One that chases the newest position does not use the estimate of the one before.
            double excused = unit + (gain < 1 ? 0 : probe.doubt());
            double share = (position.apply(probe).distanceTo(probe.drawn()) - excused) / scale;
            sum += share < LARGEST_ERROR ? Math.max(0, share) : LARGEST_ERROR;
            steps += scale;
        }
        int count = burst.probes().size();
        return unit * count < BLIND_SHARE * steps ? sum / count : LARGEST_ERROR;
    }
}
