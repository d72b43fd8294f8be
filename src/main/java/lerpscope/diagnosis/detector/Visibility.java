package lerpscope.diagnosis.detector;

import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.channels.Channel;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.TickPath;
import lerpscope.recording.OnScreen;
import lerpscope.recording.Track;

/** Whether what goes wrong in a window can be seen by the player. */
public final class Visibility {

    private static final double BLUR_DEGREES_A_TICK = 135;

    /** A few visible frames at the edge of a hidden stretch show no rhythm. */
    private static final double MOSTLY_HIDDEN = 0.8;

    private Visibility() {}

    /** The samples on which a measure shows a fault and the actor is in view. A stride needs both its ends in view. */
    public static int[] failingInView(SuspectWindow window, Measure measure) {
        BitSet hidden = window.analysis().track().onScreen().hidden();
        boolean isStride = measure == Measure.STRIDE_CV || measure == Measure.STANDING_JITTER;
        IntPredicate fails = window.analysis().metrics().failsOn(measure);
        return window.window()
                .where(sample -> fails.test(sample)
                        && !hidden.get(sample)
                        && !(isStride && sample > 0 && hidden.get(sample - 1)));
    }

    /** Whether the actor is hidden, or all that its measures find wrong is hidden or under a pixel. */
    public static boolean isUnseen(SuspectWindow window) {
        TrackAnalysis analysis = window.analysis();
        Window span = window.window();
        OnScreen onScreen = analysis.track().onScreen();
        if (onScreen.pixels() == null && !span.holdsAny(onScreen.hidden())) {
            return false;
        }
        if (!window.failsAMeasure()) {
            return span.within(onScreen.hidden()).count() > MOSTLY_HIDDEN * span.length();
        }
        OptionalDouble error = Arrays.stream(Measure.values())
                .flatMapToDouble(measure -> Arrays.stream(failingInView(window, measure))
                        .mapToDouble(sample -> distanceOut(analysis, measure, sample)))
                .max();
        return error.isEmpty() || isUnderAPixel(window, error.getAsDouble());
    }

    /** False where the file has no screen positions to tell from. */
    public static boolean isUnderAPixel(SuspectWindow window, double distance) {
        return distance * window.suspect().screen().mostPixelsAUnit(window.around(2)) < 1;
    }

    /** Whether a window's largest stride is worth a look: for a turn in degrees, and for the camera beside the actors' pace. */
    public static boolean movesEnough(SuspectWindow window) {
        SuspectTrack suspect = window.suspect();
        if (suspect.isActorPosition()) {
            return true;
        }
        // A turn that is spread over a tick's frames is as visible as one that a single frame draws.
        Track track = window.analysis().track();
        PathAlignment alignment = window.analysis().alignment();
        Window span = window.window();
        double longest =
                track.drawn().movesWithin(Math.max(0, span.from() - 1), span.until()) ? span.largest(track::stride) : 0;
        if (alignment != null) {
            TickPath path = alignment.path();
            longest = Math.max(
                    longest,
                    Indexes.largest(path.pointOf(span.from()), path.pointOf(span.until() - 1) + 1, path::speed));
        }
        if (suspect.channel() == Channel.ROTATION) {
            return longest >= (suspect.isCamera() ? Tolerances.VISIBLE_CAMERA_DEGREES : Tolerances.VISIBLE_DEGREES)
                    && !isABlur(window);
        }
        Scene scene = suspect.scene();
        return longest > 0
                && longest
                        > Tolerances.VISIBLE_STEP_FRACTION
                                * scene.travelSpeed()
                                / scene.recording().timeline().fps();
    }

    /** Towards half a turn a tick, neither the eye nor the ticks can tell which way a wheel goes. */
    private static boolean isABlur(SuspectWindow window) {
        return window.alignment()
                .map(PathAlignment::path)
                .filter(path -> Indexes.any(
                        path.pointOf(window.window().from()),
                        path.pointOf(window.window().until() - 1) + 1,
                        step -> Math.min(path.speed(step), path.speedBeside(step)) > BLUR_DEGREES_A_TICK))
                .isPresent();
    }

    private static double distanceOut(TrackAnalysis analysis, Measure measure, int sample) {
        Track track = analysis.track();
        return measure == Measure.STRIDE_CV
                ? Math.max(
                        track.movement(sample).distanceTo(track.movement(Math.max(0, sample - 1))),
                        track.movement(sample).distanceTo(track.movement(Math.min(track.samples() - 1, sample + 1))))
                : analysis.errorSize(measure, sample);
    }
}
