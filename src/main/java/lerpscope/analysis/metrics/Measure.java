package lerpscope.analysis.metrics;

import lerpscope.analysis.numeric.Tolerances;
import lerpscope.settings.Decimals;
import org.jspecify.annotations.Nullable;

/** The four measures that have a limit. */
public enum Measure {
    STRIDE_CV(
            "Stride CV",
            Tolerances.STRIDE_CV_LIMIT,
            "How uneven a moving actor's strides are; it passes at 0.10 or less."),
    STANDING_JITTER("Standing jitter", 0, "How often a standing actor was drawn moving; it passes at 0."),
    OFF_PATH("Off path", 0, "How often an actor was drawn where the simulation never was; it passes at 0."),
    SLIDES("Slides", 0, "Teleports, spawns and floor loads that were drawn part of the way; it passes at 0.");

    private final String title;
    private final double limit;
    private final String help;

    Measure(String title, double limit, String help) {
        this.title = title;
        this.limit = limit;
        this.help = help;
    }

    public String title() {
        return title;
    }

    public String help() {
        return help;
    }

    public @Nullable Number in(MetricValues values) {
        return switch (this) {
            case STRIDE_CV -> values.strideCv();
            case STANDING_JITTER -> values.standingJitter();
            case OFF_PATH -> values.offPath();
            case SLIDES -> values.slides();
        };
    }

    public boolean fails(MetricValues values) {
        Number value = in(values);
        return value != null && value.doubleValue() > limit;
    }

    /** The figure as users read it; a dash where it was not measured. */
    public String text(MetricValues values) {
        Number value = in(values);
        return value == null ? "–" : textOf(value);
    }

    public String limitText() {
        return textOf(limit);
    }

    private String textOf(Number value) {
        return this == STRIDE_CV ? Decimals.fixed(value.doubleValue(), 2) : Decimals.count(value.longValue());
    }
}
