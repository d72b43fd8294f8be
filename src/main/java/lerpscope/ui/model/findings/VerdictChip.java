package lerpscope.ui.model.findings;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.analysis.metrics.Shake;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.document.Assessment;
import lerpscope.document.SimulatedSource;
import lerpscope.document.Source;
import lerpscope.settings.BlendKind;
import lerpscope.settings.CameraMode;
import lerpscope.settings.ClockKind;
import lerpscope.settings.Domain;
import lerpscope.settings.InterpolatorKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/**
 * One measure's verdict, as it stands under a side.
 *
 * @param detail a second line: the limit, or why a bug that is switched on does not show
 */
public record VerdictChip(String id, String help, State state, String text, String detail) {
    public static final VerdictChip MEASURING = new VerdictChip(Measure.STRIDE_CV, State.UNMEASURED, "Measuring…", " ");

    private static final VerdictChip CAUSE_NAMED = new VerdictChip(
            "cause",
            "A fault that no measure catches, such as a camera out of step.",
            State.FAIL,
            State.FAIL.sign + " Fault",
            "see findings");

    public enum State {
        PASS("✓"),
        FAIL("✕"),
        HIDDEN("◐"),
        UNMEASURED("–");

        private final String sign;

        State(String sign) {
            this.sign = sign;
        }
    }

    private VerdictChip(Measure measure, State state, String text, String detail) {
        this(Domain.Choice.word(measure), measure.help(), state, text, detail);
    }

    /** What stands in for the measures while there are none: they are on their way, unless there is a failure. */
    public static VerdictChip withoutMeasures(String failure) {
        return failure.isEmpty()
                ? MEASURING
                : new VerdictChip("not-measured", failure, State.UNMEASURED, "Not measured", "point here for why");
    }

    /** Stride CV and standing jitter always; the others only where they fail, and shake where there is a screen. */
    public static List<VerdictChip> all(Source source, Side side, Assessment assessment) {
        MetricValues values = assessment.values();
        boolean onlyACause =
                !values.fails() && !assessment.diagnosis().findings().isEmpty();
        Stream<VerdictChip> measures = Arrays.stream(Measure.values())
                .filter(measure ->
                        measure == Measure.STRIDE_CV || measure == Measure.STANDING_JITTER || measure.fails(values))
                .map(measure -> of(measure, values, hidden(source, side, measure)));
        Stream<VerdictChip> cause = Stream.of(values).filter(all -> onlyACause).map(VerdictChip::ofCause);
        return Stream.of(measures, cause, screenShake(source, side, values).stream())
                .flatMap(Function.identity())
                .toList();
    }

    private static VerdictChip ofCause(MetricValues values) {
        Double turnCv = values.turnCv();
        return turnCv == null || turnCv <= Tolerances.STRIDE_CV_LIMIT
                ? CAUSE_NAMED
                : new VerdictChip(
                        "turn-cv",
                        "How uneven a turning actor's turns are, from frame to frame.",
                        State.FAIL,
                        State.FAIL.sign + " Turn CV",
                        values.turnCvText());
    }

    /** Under a simulated camera that stands still, it would only say again what the strides do. */
    private static Optional<VerdictChip> screenShake(Source source, Side side, MetricValues values) {
        Shake shake = values.screenShake();
        boolean cameraStands =
                source instanceof SimulatedSource && source.settings(side).get(Setting.CAMERA) == CameraMode.FIXED;
        return shake == null || (cameraStands && !shake.inPixels())
                ? Optional.empty()
                : Optional.of(new VerdictChip(
                        "screen-shake",
                        "How far an actor jolts on the screen in its worst half second. It has no limit, since games"
                                + " also shake the screen on purpose.",
                        State.UNMEASURED,
                        "Screen shake",
                        values.screenShakeText()));
    }

    private static VerdictChip of(Measure measure, MetricValues values, Optional<String> hidden) {
        if (measure.in(values) == null) {
            return new VerdictChip(measure, State.UNMEASURED, measure.title(), "not measured");
        }
        boolean fails = measure.fails(values);
        State state = fails ? State.FAIL : hidden.isPresent() ? State.HIDDEN : State.PASS;
        if (measure == Measure.OFF_PATH || measure == Measure.SLIDES) {
            // The count goes on the second line, so that three chips fit one row.
            return new VerdictChip(
                    measure,
                    state,
                    state.sign + " " + measure.title(),
                    measure.text(values)
                            + (measure == Measure.OFF_PATH ? " frame" : " jump")
                            + (measure.text(values).equals("1") ? "" : "s"));
        }

        return new VerdictChip(
                measure,
                state,
                state.sign + " " + measure.title() + " " + measure.text(values),
                fails ? "limit " + measure.limitText() : hidden.orElse("passes"));
    }

    /** Why the bug that this measure catches would not show, if it is switched on. */
    private static Optional<String> hidden(Source source, Side side, Measure measure) {
        Settings settings = source.settings(side);
        ClockKind clock = settings.get(Setting.CLOCK);
        boolean ownTimers = clock == ClockKind.PER_ACTOR || clock == ClockKind.TICK_TIMER;
        String atThisRate = source.takes(side, Setting.FPS)
                ? "hidden at " + settings.text(Setting.FPS) + " fps"
                : "hidden at this frame rate";
        if (measure == Measure.STRIDE_CV && ownTimers) {
            return Optional.of(atThisRate);
        }
        if (measure != Measure.STANDING_JITTER || settings.get(Setting.INTERPOLATOR) != InterpolatorKind.EARLY_RETURN) {
            return Optional.empty();
        }
        if (ownTimers) {
            return Optional.of("hidden by the per-actor clock");
        }
        if (settings.get(Setting.BLEND) == BlendKind.NONE || settings.get(Setting.BLEND) == BlendKind.CHASE) {
            return Optional.of("hidden by this blend");
        }
        boolean alphaIsAlwaysOne =
                source.takes(side, Setting.FPS) && settings.whole(Setting.TICK_RATE) % settings.whole(Setting.FPS) == 0;
        return Optional.of(alphaIsAlwaysOne ? atThisRate : "hidden: no stop shows it");
    }
}
