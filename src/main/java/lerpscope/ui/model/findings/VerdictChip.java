package lerpscope.ui.model.findings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.analysis.ActorMeasures;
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
 * One measure's verdict, as it stands by a side's picture.
 *
 * @param help what the measure means, and its limit
 */
public record VerdictChip(String id, String help, State state, String text) {
    public static final VerdictChip MEASURING = new VerdictChip(Measure.STRIDE_CV, State.UNMEASURED, "Measuring…");

    private static final VerdictChip CAUSE_NAMED = new VerdictChip(
            "cause",
            "A fault of another actor, or one that no measure catches, such as a camera out of step.",
            State.FAIL,
            State.FAIL.sign + " Fails: see the findings");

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

    private VerdictChip(Measure measure, State state, String text) {
        this(Domain.Choice.word(measure), measure.help(), state, text);
    }

    /** What stands in for the measures while there are none: they are on their way, unless there is a failure. */
    public static VerdictChip withoutMeasures(String failure) {
        return failure.isEmpty()
                ? MEASURING
                : new VerdictChip("not-measured", failure, State.UNMEASURED, "Not measured");
    }

    /**
     * What the selected actor fails, by the figures that its lane gives. If it fails nothing, a bug that is switched on
     * but hidden, or else that it is even.
     */
    public static List<VerdictChip> all(Source source, Side side, Assessment assessment, String actor) {
        MetricValues values = assessment.diagnosis().measures().actors().stream()
                .filter(each -> each.name().equals(actor))
                .min(ActorMeasures.WORST_FIRST)
                .map(ActorMeasures::values)
                .orElse(assessment.values());
        List<VerdictChip> chips = Stream.of(Measure.values())
                .filter(measure -> measure.fails(values))
                .map(measure -> failing(measure, values))
                .collect(Collectors.toCollection(ArrayList::new));
        if (chips.isEmpty() && !assessment.diagnosis().findings().isEmpty()) {
            chips.add(ofCause(values));
        } else if (chips.isEmpty()) {
            chips.add(passing(values));
            for (Measure measure : List.of(Measure.STRIDE_CV, Measure.STANDING_JITTER)) {
                String symptom = measure == Measure.STRIDE_CV ? " Stutter " : " Shake ";
                hidden(source, side, measure)
                        .ifPresent(why -> chips.add(new VerdictChip(
                                "hidden-" + Domain.Choice.word(measure),
                                "The bug is switched on, and this run does not show it.",
                                State.HIDDEN,
                                State.HIDDEN.sign + symptom + why)));
            }
        }
        screenJolt(source, side, values)
                .filter(jolt -> assessment.diagnosis().findings().isEmpty())
                .ifPresent(chips::add);
        return chips;
    }

    private static VerdictChip ofCause(MetricValues values) {
        Double turnCv = values.turnCv();
        return turnCv == null || turnCv <= Tolerances.STRIDE_CV_LIMIT
                ? CAUSE_NAMED
                : new VerdictChip(
                        "turn-cv",
                        "How uneven a turning actor's turns are, from frame to frame.",
                        State.FAIL,
                        State.FAIL.sign + " Turns unevenly: CV " + values.turnCvText());
    }

    /** Under a simulated camera that stands still, it would only say again what the strides do. */
    private static Optional<VerdictChip> screenJolt(Source source, Side side, MetricValues values) {
        Shake shake = values.screenShake();
        boolean cameraStands =
                source instanceof SimulatedSource && source.settings(side).get(Setting.CAMERA) == CameraMode.FIXED;
        return shake == null || shake.size() == 0 || (cameraStands && !shake.inPixels())
                ? Optional.empty()
                : Optional.of(new VerdictChip(
                        "screen-shake",
                        "How far an actor jolts on the screen in its worst half second. It has no limit, since games"
                                + " also shake the screen on purpose.",
                        State.UNMEASURED,
                        "Jolt on screen: " + shake.sizeText()));
    }

    private static VerdictChip failing(Measure measure, MetricValues values) {
        String figure = measure.text(values);
        String plural = figure.equals("1") ? "" : "s";
        return new VerdictChip(
                measure,
                State.FAIL,
                State.FAIL.sign + " "
                        + switch (measure) {
                            case STRIDE_CV -> "Uneven: stride CV " + figure;
                            case STANDING_JITTER -> "Moves at rest: " + figure + " frame" + plural;
                            case OFF_PATH -> "Off its path: " + figure + " frame" + plural;
                            case SLIDES -> "Slides: " + figure + " jump" + plural;
                        });
    }

    private static VerdictChip passing(MetricValues values) {
        if (values.strideCv() != null) {
            return new VerdictChip(
                    Measure.STRIDE_CV,
                    State.PASS,
                    State.PASS.sign + " Even: stride CV " + Measure.STRIDE_CV.text(values));
        }
        return values.standingJitter() == null
                ? new VerdictChip(Measure.STRIDE_CV, State.UNMEASURED, "Too little motion to measure")
                : new VerdictChip(Measure.STANDING_JITTER, State.PASS, State.PASS.sign + " Stands still");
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
