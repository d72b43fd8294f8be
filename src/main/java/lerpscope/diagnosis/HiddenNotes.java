package lerpscope.diagnosis;

import java.util.List;
import java.util.Optional;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.Interval;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Movers;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.naming.Fault;
import lerpscope.diagnosis.notes.Note;
import lerpscope.recording.Track;

/** Notes on faults that are in the game, but that this frame rate does not show. They come before all other notes. */
final class HiddenNotes {
    static final String ID = "hidden";

    /** Fewer moving frames than this can all lie on their ticks by chance. */
    private static final int FEWEST_FRAMES = 20;

    private HiddenNotes() {}

    /** For an actor that is drawn at its tick position whenever it moves. */
    static Optional<Note> ofUnblended(TrackAnalysis actor, Movers movers) {
        PathAlignment alignment = actor.alignment();
        Track track = actor.track();
        if (alignment == null
                || track.actor().movedBetweenTicks() != null
                || !actor.segments()
                        .intervals(Interval.Kind.MOVED_BETWEEN_TICKS)
                        .isEmpty()) {
            return Optional.empty();
        }
        double tolerance = actor.quantization().tolerance() / 2;
        int telling = 0;
        for (int sample = 1; sample < track.samples(); sample++) {
            if (alignment.distanceFromNewest(sample) > tolerance
                    && !actor.segments().isStopped(sample)) {
                return Optional.empty();
            }
            // A correct blend draws the tick position too, where the game's own α is 1.
            boolean isLate = track.alphaAt(sample) > 1 - Tolerances.STEP_END_FRACTION;
            telling += track.stride(sample) > 2 * tolerance && !isLate ? 1 : 0;
        }
        // Where each frame brings a tick, a game that moves on ticks draws just what one does that moves on frames.
        return telling < FEWEST_FRAMES
                ? Optional.empty()
                : Optional.of(new Note(
                        ID,
                        "Nothing is blended, and at this frame rate no step is repeated or doubled. What moves on a"
                                + " fixed tick then stutters at another frame rate, and what moves on every frame does"
                                + " not. Record at another rate to tell.",
                        Cause.NO_INTERPOLATION,
                        movers));
    }

    /** @param faint what the camera's jolts would be, were they large enough to see */
    static Optional<Note> ofCamera(List<Fault> faint, Movers camera) {
        return faint.stream()
                .flatMap(fault -> fault.candidates().stream())
                .filter(evidence ->
                        evidence.cause() == Cause.MOVED_BETWEEN_TICKS && evidence.support() >= 2 * Evidence.PROOF)
                .findFirst()
                .map(evidence -> new Note(
                        ID,
                        "The camera is moved on every frame while it is also blended. Here that stays under a pixel,"
                                + " and at another frame rate or speed it can shake the view.",
                        evidence.cause(),
                        camera));
    }
}
