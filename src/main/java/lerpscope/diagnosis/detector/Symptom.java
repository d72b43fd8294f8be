package lerpscope.diagnosis.detector;

import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.TrackMetrics;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.TickPath;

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
    UNEVEN_CAMERA;

    /** A chase ripples by this CV at the least, and every other wrong blend by more. */
    public static final double SMALLEST_RIPPLE = 0.02;

    public boolean showsIn(SuspectWindow suspect) {
        Window window = suspect.window();
        TrackMetrics metrics = suspect.analysis().metrics();
        PathAlignment alignment = suspect.analysis().alignment();
        return switch (this) {
            case WRONG_BLEND -> suspect.isUneven() || (alignment != null && mayBeBlendedWrongly(suspect, alignment));
            case LATE_TICK ->
                alignment != null
                        && window.samples()
                                .anyMatch(sample -> alignment.path().arrivesOn(sample)
                                        && alignment.clock().isOverdue(sample - 1));
            case SHAKE_AT_REST -> window.holdsAny(metrics.standing().shakesAtRest());
            case SHAKE_IN_PAUSE -> window.holdsAny(metrics.standing().shakesInPause());
            case SLIDE -> metrics.fails(Measure.SLIDES, window);
            case UNEVEN_CAMERA ->
                suspect.camera()
                        .isUnevenAround(
                                suspect.analysis().track(),
                                suspect.analysis().frameOf((window.from() + window.until()) / 2));
        };
    }

    private static boolean mayBeBlendedWrongly(SuspectWindow suspect, PathAlignment alignment) {
        Window window = suspect.window();
        TickPath path = alignment.path();
        int last = window.until() - 1;
        if (path.lastMove(path.pointOf(last)) < Math.max(1, path.pointOf(window.from()))) {
            return false;
        }
        return !suspect.isExact()
                || suspect.strideCv() > SMALLEST_RIPPLE
                || suspect.analysis().metrics().fails(Measure.OFF_PATH, window)
                || alignment.usualLagTicks(last) < Tolerances.SHORTEST_LAG_TICKS
                || alignment.usualLagTicks(window.from()) < Tolerances.SHORTEST_LAG_TICKS
                // At one frame a tick, an actor that is not blended at all has even strides.
                || window.samples()
                        .allMatch(sample -> alignment.distanceFromNewest(sample)
                                <= alignment.quantization().tolerance());
    }
}
