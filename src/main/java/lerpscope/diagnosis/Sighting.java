package lerpscope.diagnosis;

import lerpscope.measure.Measure;

/**
 * One cause, as seen on one track.
 *
 * @param severity compares sightings of one cause, to find the worst
 * @param sure false where the track only fits the cause, and so needs another track to prove it
 */
record Sighting(
        Cause cause, String actor, int firstFrame, int worstFrame, double severity, boolean sure, String evidence) {
    /** The same moment, put down to a cause that other tracks prove. */
    Sighting as(Cause proved) {
        return new Sighting(proved, actor, firstFrame, worstFrame, 0, false, evidence);
    }

    /** Whether this cause can put a measure over its limit. */
    boolean explains(Measure measure) {
        return switch (cause) {
            case CHASE_SMOOTHING, UNEXPLAINED -> true;
            case EXTRAPOLATION, CLOCK_RESET -> measure != Measure.SLIDES;
            case STALE_SEGMENT, PAUSED_JITTER, ALPHA_OUT_OF_STEP ->
                measure == Measure.STRIDE_CV || measure == Measure.STANDING_JITTER;
            case NO_INTERPOLATION, CONSTANT_ALPHA, LATE_TICKS, HISTORY_PER_FRAME, EASED_BLEND, CLOCK_DRIFT ->
                measure == Measure.STRIDE_CV;
            case TELEPORT_SLIDE -> measure == Measure.SLIDES;
            case CAMERA_DESYNC -> false;
        };
    }
}
