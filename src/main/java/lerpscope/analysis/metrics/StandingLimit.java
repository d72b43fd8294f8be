package lerpscope.analysis.metrics;

import lerpscope.analysis.numeric.Tolerances;
import lerpscope.settings.Setting;

/**
 * How far a standing actor may move on one frame.
 *
 * @param isDefault the default knows nothing of the game's scale, so a shake under it can still be a fault. A user's
 *     own limit holds as it is.
 */
public record StandingLimit(double units, boolean isDefault) {
    public static StandingLimit of(double units) {
        return new StandingLimit(units, Setting.STANDING_LIMIT.defaultValue().equals(units));
    }

    /** The longest stride that is no visible shake for an actor with this usual step. */
    double forStep(double usualStep) {
        return isDefault && usualStep > 0 ? Math.min(units, Tolerances.VISIBLE_STEP_FRACTION * usualStep) : units;
    }
}
