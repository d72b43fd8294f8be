package lerpscope.setup;

import lerpscope.settings.ClockKind;
import lerpscope.settings.Domain;
import lerpscope.settings.InterpolatorKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/** The four pairs of clock and interpolator. */
public enum BlendVariant {
    BOTH_BUGS(ClockKind.PER_ACTOR, InterpolatorKind.EARLY_RETURN),
    CLOCK_BUG(ClockKind.PER_ACTOR, InterpolatorKind.ALWAYS_SHIFT),
    INTERPOLATOR_BUG(ClockKind.SHARED, InterpolatorKind.EARLY_RETURN),
    CORRECT(ClockKind.SHARED, InterpolatorKind.ALWAYS_SHIFT);

    private final ClockKind clock;
    private final InterpolatorKind interpolator;

    BlendVariant(ClockKind clock, InterpolatorKind interpolator) {
        this.clock = clock;
        this.interpolator = interpolator;
    }

    public String clock() {
        return Domain.Choice.word(clock);
    }

    public String interpolator() {
        return Domain.Choice.word(interpolator);
    }

    public Settings applyTo(Settings settings) {
        return settings.with(Setting.CLOCK, clock).with(Setting.INTERPOLATOR, interpolator);
    }
}
