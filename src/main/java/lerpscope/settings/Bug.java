package lerpscope.settings;

/** Each known cause of jitter, as the settings that put it into a simulated game. */
public enum Bug {
    NO_INTERPOLATION(Settings.DEFAULTS.with(Setting.BLEND, BlendKind.NONE)),
    CAMERA_DESYNC(Settings.DEFAULTS.with(Setting.CAMERA, CameraMode.TICK)),
    TELEPORT_SLIDE(Settings.DEFAULTS.with(Setting.SPAWN_RESET, false)),
    PAUSED_JITTER(Settings.DEFAULTS.with(Setting.PAUSE_HOLD, false).with(Setting.PAUSE_MS, 1000.0)),
    CONSTANT_ALPHA(Settings.DEFAULTS.with(Setting.CLOCK, ClockKind.FRAME_DELTA)),
    LATE_TICKS(Settings.DEFAULTS.with(Setting.LATE_TICKS_MS, 200.0)),
    CHASE_SMOOTHING(Settings.DEFAULTS.with(Setting.BLEND, BlendKind.CHASE)),
    HISTORY_PER_FRAME(Settings.DEFAULTS.with(Setting.INTERPOLATOR, InterpolatorKind.PER_FRAME)),
    CLOCK_RESET(Settings.DEFAULTS.with(Setting.CLOCK, ClockKind.PER_ACTOR)),
    ALPHA_OUT_OF_STEP(Settings.DEFAULTS.with(Setting.CLOCK, ClockKind.LAST_FRAME)),
    STALE_SEGMENT(Settings.DEFAULTS.with(Setting.INTERPOLATOR, InterpolatorKind.EARLY_RETURN)),
    EXTRAPOLATION(Settings.DEFAULTS.with(Setting.BLEND, BlendKind.EXTRAPOLATE)),
    EASED_BLEND(Settings.DEFAULTS.with(Setting.BLEND, BlendKind.EASED)),
    CLOCK_DRIFT(Settings.DEFAULTS.with(Setting.STALL_MS, 500.0).with(Setting.MAX_CATCH_UP, 8.0));

    @SuppressWarnings("ImmutableEnumChecker") // Settings holds an unmodifiable map.
    private final Settings recipe;

    Bug(Settings recipe) {
        this.recipe = recipe;
    }

    public String id() {
        return Domain.Choice.word(this);
    }

    public Settings putInto(Settings settings) {
        return settings.taking(recipe, recipe.changed()::containsKey);
    }

    public Settings takeOutOf(Settings settings) {
        return settings.taking(Settings.DEFAULTS, recipe.changed()::containsKey);
    }

    public boolean isIn(Settings settings) {
        return putInto(settings).equals(settings);
    }
}
