package lerpscope.diagnosis.detector;

import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.TickPath;
import lerpscope.recording.Rotations;

/** Why a window is worth a detector's time. */
public enum Symptom {
    /** The actor moves, and is not plainly drawn by a correct blend. */
    WRONG_BLEND(Symptom::mayBeBlendedWrongly),
    /** A tick comes after it was due. */
    LATE_TICK(Symptom::hasALateTick),
    SHAKE_AT_REST(suspect ->
            suspect.window().holdsAny(suspect.analysis().metrics().standing().shakesAtRest())),
    SHAKE_IN_PAUSE(suspect ->
            suspect.window().holdsAny(suspect.analysis().metrics().standing().shakesInPause())),
    SLIDE(suspect -> isPosition(suspect) && suspect.analysis().metrics().fails(Measure.SLIDES, suspect.window())),
    /** The camera moves unevenly, and this actor is its likeliest target. */
    UNEVEN_CAMERA(Symptom::hasAnUnevenCamera),
    /** A 3D camera turns, as one does that looks at its target. */
    TURNING_CAMERA(suspect -> isPosition(suspect)
            && suspect.alignment().isPresent()
            && suspect.suspect().screen().cameraTurnsIn3d(suspect.window())),
    /** A measure fails, and the actor is drawn further from its newest tick than a step. */
    STREAK(Symptom::streaks),
    /** The actor cuts to a new place, which its camera must do too. */
    CUT(Symptom::cuts),
    /** Strides are uneven, and the actor is drawn on its tick position on some frames. */
    SNAP(Symptom::snaps),
    /** The tick positions swing to and fro. */
    ZIGZAG(Symptom::zigzags),
    /** The steps keep growing and shrinking from one tick to the next. */
    UNEVEN_STEPS(Symptom::hasUnevenSteps),
    /** The rotation changes faster than anything is steered. */
    SPIN(suspect -> suspect.window()
            .any(sample -> degreesASecond(suspect.analysis(), sample) > Tolerances.SPIN_DEGREES_A_SECOND)),
    /** The actor or the camera is on whole pixels, or the file says on which. */
    ON_PIXEL_GRID(Symptom::isOnPixelGrid),
    /** The drawn positions are 32-bit floats. */
    COARSE_FLOATS(
            suspect -> isPosition(suspect) && suspect.analysis().quantization().grid() == Quantization.Grid.FLOATS);

    @SuppressWarnings("ImmutableEnumChecker") // The tests hold no state.
    private final Predicate<SuspectWindow> test;

    Symptom(Predicate<SuspectWindow> test) {
        this.test = test;
    }

    public boolean showsIn(SuspectWindow suspect) {
        return test.test(suspect);
    }

    /** Whether a sample brings a teleport, and is drawn at its far end. */
    public static boolean cutsOn(PathAlignment alignment, int sample) {
        int step = alignment.path().pointOf(sample);
        return alignment.path().arrivesOn(sample)
                && alignment.steps().isTeleport(step)
                && alignment.distanceFromNewest(sample)
                        < Tolerances.VISIBLE_STEP_FRACTION * alignment.track().stride(sample);
    }

    /** How fast the drawn rotation changes; 0 where it is unknown, or the frame has no length. */
    public static double degreesASecond(TrackAnalysis analysis, int sample) {
        Rotations drawn = analysis.track().rotations();
        long nanos = analysis.timeline().lengthNanos(analysis.frameOf(sample));
        return drawn == null || nanos == 0 ? 0 : drawn.turnTo(sample).length() * 1e9 / nanos;
    }

    private static boolean isPosition(SuspectWindow suspect) {
        return suspect.suspect().isActorPosition();
    }

    private static boolean hasALateTick(SuspectWindow suspect) {
        PathAlignment alignment = suspect.analysis().alignment();
        return alignment != null && suspect.window().holdsAny(alignment.lateArrivals());
    }

    private static boolean hasAnUnevenCamera(SuspectWindow suspect) {
        TrackAnalysis analysis = suspect.analysis();
        return isPosition(suspect)
                && suspect.camera()
                        .isUnevenAround(
                                analysis.track(),
                                analysis.frameOf(suspect.window().middle()));
    }

    private static boolean cuts(SuspectWindow suspect) {
        PathAlignment alignment = suspect.analysis().alignment();
        Window window = suspect.window();
        return isPosition(suspect)
                && alignment != null
                && alignment
                        .steps()
                        .hasJump(
                                alignment.path().pointOf(window.from()),
                                alignment.path().pointOf(window.until() - 1))
                && window.any(sample -> cutsOn(alignment, sample));
    }

    private static boolean isOnPixelGrid(SuspectWindow suspect) {
        Quantization quantization = suspect.analysis().quantization();
        return isPosition(suspect)
                && (quantization.isOnPixels()
                        || suspect.suspect().screen().hasPixels()
                        || suspect.camera().snapsApartFrom(quantization));
    }

    private static boolean mayBeBlendedWrongly(SuspectWindow suspect) {
        if (suspect.isUneven() || suspect.suspect().isCamera()) {
            return true;
        }
        if (!isPosition(suspect)) {
            return false;
        }
        PathAlignment alignment = suspect.analysis().alignment();
        if (alignment == null) {
            // Strides that keep to a coarse logged time are even by that time, and not to the eye.
            return suspect.analysis().quantization().durationNoiseSeconds()
                            * suspect.analysis().timeline().fps()
                    > Tolerances.STRIDE_CV_LIMIT;
        }
        Window window = suspect.window();
        TickPath path = alignment.path();
        int last = window.until() - 1;
        if (!path.movesOnAny(path.pointOf(window.from()), path.pointOf(last))) {
            return false;
        }
        return !suspect.isExact()
                || suspect.strideCv() > Tolerances.SMALLEST_RIPPLE
                || suspect.analysis().metrics().fails(Measure.OFF_PATH, window)
                || alignment.usualLagTicks(last) < Tolerances.SHORTEST_LAG_TICKS
                || alignment.usualLagTicks(window.from()) < Tolerances.SHORTEST_LAG_TICKS
                // At one frame a tick, an actor that is not blended at all has even strides.
                || !window.any(sample -> alignment.distanceFromNewest(sample)
                        > alignment.quantization().tolerance());
    }

    private static boolean streaks(SuspectWindow suspect) {
        PathAlignment alignment = suspect.analysis().alignment();
        if (alignment == null || !suspect.failsAMeasure()) {
            return false;
        }
        TickPath path = alignment.path();
        IntToDoubleFunction reach = sample -> (1 + Tolerances.VISIBLE_STEP_FRACTION) * path.speed(path.pointOf(sample))
                + alignment.quantization().tolerance();
        return suspect.window().any(sample -> alignment.distanceFromNewest(sample) > reach.applyAsDouble(sample));
    }

    private static boolean snaps(SuspectWindow suspect) {
        PathAlignment alignment = suspect.analysis().alignment();
        if (alignment == null || !isPosition(suspect)) {
            return false;
        }
        IntPredicate landsOnTick = sample -> alignment.track().stride(sample) > 0
                && alignment.distanceFromNewest(sample)
                        <= alignment.quantization().tolerance();
        return (suspect.isUneven() || suspect.strideCv() > Tolerances.STRIDE_CV_LIMIT)
                && suspect.window().any(landsOnTick);
    }

    private static boolean hasUnevenSteps(SuspectWindow suspect) {
        PathAlignment alignment = suspect.analysis().alignment();
        if (alignment == null) {
            return false;
        }
        TickPath path = alignment.path();
        Window window = suspect.window();
        int rises = 0;
        for (int step = path.pointOf(window.from()); step <= path.pointOf(window.until() - 1); step++) {
            double longer = path.speed(step) / (1 + Tolerances.STRIDE_CV_LIMIT);
            rises += path.speed(step - 1) > 0 && longer > path.speed(step - 1) ? 1 : 0;
        }
        return rises > 1;
    }

    private static boolean zigzags(SuspectWindow suspect) {
        PathAlignment alignment = suspect.analysis().alignment();
        if (alignment == null) {
            return false;
        }
        Window window = suspect.window();
        TickPath path = alignment.path();
        return Indexes.count(
                        path.pointOf(window.from()),
                        path.pointOf(window.until() - 1) + 1,
                        step -> Zigzag.on(alignment, step) > 0)
                > 1;
    }
}
