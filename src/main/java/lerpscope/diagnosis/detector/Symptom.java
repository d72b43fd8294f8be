package lerpscope.diagnosis.detector;

import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.TrackMetrics;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.TickPath;
import lerpscope.recording.Rotations;

/** Why a window is worth a detector's time. */
public enum Symptom {
    /** The actor moves, and is not plainly drawn by a correct blend. */
    WRONG_BLEND,
    /** A tick comes after it was due. */
    LATE_TICK,
    SHAKE_AT_REST,
    SHAKE_IN_PAUSE,
    SLIDE,
    /** The camera moves unevenly, and this actor is its likeliest target. */
    UNEVEN_CAMERA,
    /** A 3D camera turns, as one does that looks at its target. */
    TURNING_CAMERA,
    /** A measure fails, and the actor is drawn further from its newest tick than a step. */
    STREAK,
    /** The actor cuts to a new place, which its camera must do too. */
    CUT,
    /** Strides are uneven, and the actor is drawn on its tick position on some frames. */
    SNAP,
    /** The tick positions swing to and fro. */
    ZIGZAG,
    /** The steps keep growing and shrinking from one tick to the next. */
    UNEVEN_STEPS,
    /** The rotation changes faster than anything is steered. */
    SPIN,
    /** The actor or the camera is on whole pixels, or the file says on which. */
    ON_PIXEL_GRID,
    /** The drawn positions are 32-bit floats. */
    COARSE_FLOATS;

    public boolean showsIn(SuspectWindow suspect) {
        Window window = suspect.window();
        TrackAnalysis analysis = suspect.analysis();
        TrackMetrics metrics = analysis.metrics();
        PathAlignment alignment = analysis.alignment();
        boolean isPosition = suspect.suspect().isActorPosition();
        Quantization.Grid grid = analysis.quantization().grid();
        return switch (this) {
            case WRONG_BLEND ->
                suspect.isUneven() || suspect.suspect().isCamera() || (isPosition && mayBeBlendedWrongly(suspect));
            case LATE_TICK ->
                alignment != null
                        && window.any(sample -> alignment.path().arrivesOn(sample)
                                && alignment.clock().isOverdue(sample - 1));
            case SHAKE_AT_REST -> window.holdsAny(metrics.standing().shakesAtRest());
            case SHAKE_IN_PAUSE -> window.holdsAny(metrics.standing().shakesInPause());
            case SLIDE -> isPosition && metrics.fails(Measure.SLIDES, window);
            case UNEVEN_CAMERA ->
                isPosition
                        && suspect.camera()
                                .isUnevenAround(
                                        analysis.track(), analysis.frameOf((window.from() + window.until()) / 2));
            case TURNING_CAMERA ->
                isPosition && alignment != null && suspect.suspect().screen().cameraTurnsIn3d(window);
            case STREAK -> alignment != null && streaks(suspect, alignment);
            case CUT -> isPosition && alignment != null && window.any(sample -> cutsOn(alignment, sample));
            case SNAP -> isPosition && alignment != null && snaps(suspect, alignment);
            case ZIGZAG -> alignment != null && zigzags(alignment, window);
            case UNEVEN_STEPS -> alignment != null && hasUnevenSteps(alignment.path(), window);
            case SPIN -> window.any(sample -> degreesASecond(analysis, sample) > Tolerances.SPIN_DEGREES_A_SECOND);
            case ON_PIXEL_GRID ->
                isPosition
                        && (analysis.quantization().isOnPixels()
                                || suspect.suspect().screen().hasPixels()
                                || suspect.camera().snapsApartFrom(analysis.quantization()));
            case COARSE_FLOATS -> isPosition && grid == Quantization.Grid.FLOATS;
        };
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

    private static boolean mayBeBlendedWrongly(SuspectWindow suspect) {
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
        if (path.lastMove(path.pointOf(last)) < Math.max(1, path.pointOf(window.from()))) {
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

    private static boolean streaks(SuspectWindow suspect, PathAlignment alignment) {
        TickPath path = alignment.path();
        IntToDoubleFunction reach = sample -> (1 + Tolerances.VISIBLE_STEP_FRACTION) * path.speed(path.pointOf(sample))
                + alignment.quantization().tolerance();
        return suspect.failsAMeasure()
                && suspect.window().any(sample -> alignment.distanceFromNewest(sample) > reach.applyAsDouble(sample));
    }

    private static boolean snaps(SuspectWindow suspect, PathAlignment alignment) {
        IntPredicate landsOnTick = sample -> alignment.track().stride(sample) > 0
                && alignment.distanceFromNewest(sample)
                        <= alignment.quantization().tolerance();
        return (suspect.isUneven() || suspect.strideCv() > Tolerances.STRIDE_CV_LIMIT)
                && suspect.window().any(landsOnTick);
    }

    private static boolean hasUnevenSteps(TickPath path, Window window) {
        int rises = 0;
        for (int step = path.pointOf(window.from()); step <= path.pointOf(window.until() - 1); step++) {
            double longer = path.speed(step) / (1 + Tolerances.STRIDE_CV_LIMIT);
            rises += path.speed(step - 1) > 0 && longer > path.speed(step - 1) ? 1 : 0;
        }
        return rises > 1;
    }

    private static boolean zigzags(PathAlignment alignment, Window window) {
        TickPath path = alignment.path();
        return Indexes.count(
                        path.pointOf(window.from()),
                        path.pointOf(window.until() - 1) + 1,
                        step -> Zigzag.on(alignment, step) > 0)
                > 1;
    }
}
