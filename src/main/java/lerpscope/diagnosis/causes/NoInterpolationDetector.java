package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.Interval;
import lerpscope.analysis.segments.TickPath;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.recording.Actor;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** The actor is drawn at its tick position, so a frame without a tick repeats and one with an extra tick jumps. */
final class NoInterpolationDetector implements Detector {

    /** The search for such frames goes this many windows each way, to bound its cost. */
    private static final int WIDEST_SEARCH_WINDOWS = 8;

    /** With drawn positions alone, at least this fraction of frames must stand still. */
    private static final double FEWEST_STILL_FRACTION = 0.1;

    @Override
    public Cause cause() {
        return Cause.NO_INTERPOLATION;
    }

    @Override
    public Symptom symptom() {
        return Symptom.WRONG_BLEND;
    }

    @Override
    public List<Requirement> needs() {
        return List.of();
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.STRIDE_CV);
    }

    /** Each of these draws the tick position too, once its α reaches 1. */
    @Override
    public Set<Cause> outranks() {
        return Set.of(
                Cause.CHASE_SMOOTHING,
                Cause.HISTORY_PER_FRAME,
                Cause.CLOCK_RESET,
                Cause.ALPHA_OUT_OF_STEP,
                Cause.EASED_BLEND,
                Cause.BLEND_IN_TICK);
    }

    @Override
    public Optional<String> noteWhenHidden() {
        return Optional.of("Drawn equals simulated. No step is repeated or doubled in this recording, but the game will"
                + " stutter at another frame rate.");
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        return window.alignment().isPresent()
                ? withTicks(window, window.alignment().get())
                : fromDrawnPositions(window).filter(evidence -> window.isUneven());
    }

    private static Optional<Evidence> withTicks(SuspectWindow window, PathAlignment alignment) {
        TickPath path = alignment.path();
        if (window.window().any(sample -> isAwayFromTickPosition(alignment, sample))) {
            return Optional.empty();
        }
        int[] moving = window.window().where(sample -> moves(alignment, sample));
        // A raw α above 1 is the game saying that it does blend, by a clock that has run past its cap.
        if (moving.length == 0
                || Arrays.stream(moving).allMatch(sample -> alignment.track().rawAlphaAt(sample) > 1)
                || differsNearby(alignment, window.window())) {
            return Optional.empty();
        }
        double unit = alignment.quantization().positionUnit();
        double tellingFrames = Arrays.stream(moving)
                .mapToDouble(sample -> chanceToDiffer(alignment, sample))
                .sum();
        Optional<Extent> stutter = window.extentOf(
                Arrays.stream(moving)
                        .filter(sample -> repeatsOrDoubles(alignment, sample))
                        .toArray(),
                sample -> 0);
        boolean brief =
                moveSeconds(alignment, path.pointOf(moving[moving.length / 2])) <= Tolerances.LONGEST_DASH_SECONDS
                        && path.usualStep() > unit;
        Extent uneven = window.unevenExtent();
        return Optional.of(new Evidence(
                window.isUneven()
                        ? uneven
                        : stutter.map(extent -> extent.withSize(uneven.size())).orElse(uneven),
                brief ? 0 : Evidence.SUPPORT_A_FRAME * tellingFrames,
                stutter.isPresent(),
                false,
                ModelDetector.withStrides(() -> "is drawn at its tick position on every frame.")));
    }

    /** Over missing ticks the actor may have stopped, and a correct blend then draws the tick position too. */
    private static boolean moves(PathAlignment alignment, int sample) {
        TickPath path = alignment.path();
        int step = path.pointOf(sample);
        return path.speed(step) > 0
                && !alignment.segments().isStopped(sample)
                && !alignment.segments().leavesTickPath(sample)
                && !alignment.steps().isTeleport(step)
                && (!path.skipsTicks(step)
                        || (path.speed(step + 1) > 0
                                && path.arrivesOn(sample)
                                && !alignment.segments().isIn(Interval.Kind.STALL, sample)));
    }

    /** However coarse the rounding, a blend would have been rounded to another place than the tick's with this chance. */
    private static double chanceToDiffer(PathAlignment alignment, int sample) {
        double behind = (1 - likelyAlpha(alignment, sample))
                * alignment.path().speed(alignment.path().pointOf(sample));
        return Statistics.clamp(behind / alignment.quantization().positionUnit(), 0, 1);
    }

    /** Frames of whole ticks do not tell where in a tick they fall. The game's own α does, and else it may be anywhere. */
    private static double likelyAlpha(PathAlignment alignment, int sample) {
        double fitted = alignment.clock().sinceTick(sample);
        double ticks = alignment.clock().frameLengthTicks(sample);
        if (ticks < 0.5
                || Math.abs(ticks - Math.rint(ticks))
                        > alignment.clock().clock().slackTicks()) {
            return fitted;
        }
        double logged = alignment.track().alphaAt(sample);
        return Math.min(fitted, Double.isNaN(logged) ? 0.5 : logged);
    }

    /** Under heavy rounding one window can be equal by chance, so the search widens until it holds half a proof. */
    private static boolean differsNearby(PathAlignment alignment, Window window) {
        double telling = window.samples()
                .filter(sample -> moves(alignment, sample))
                .mapToDouble(sample -> chanceToDiffer(alignment, sample))
                .sum();
        int reach = WIDEST_SEARCH_WINDOWS * window.length();
        for (int away = 1; away <= reach && Evidence.SUPPORT_A_FRAME * telling < Evidence.PROOF / 2; away++) {
            for (int sample : new int[] {window.from() - away, window.until() - 1 + away}) {
                if (sample >= 0 && sample < alignment.track().samples()) {
                    if (isAwayFromTickPosition(alignment, sample)) {
                        return true;
                    }
                    telling += moves(alignment, sample) ? chanceToDiffer(alignment, sample) : 0;
                }
            }
        }
        return false;
    }

    /** The drawn position may be the tick's rounded to a pixel, or to a float. */
    private static boolean isAwayFromTickPosition(PathAlignment alignment, int sample) {
        Vec drawn = alignment.track().drawn().get(sample);
        double apart = drawn.minus(alignment.track().actor().simulated(sample)).largestCoordinate();
        return !alignment.segments().isStopped(sample)
                && apart
                        > 0.501 * alignment.quantization().positionUnit()
                                + Math.min(
                                        Math.ulp((float) drawn.largestCoordinate()),
                                        Tolerances.STEP_END_FRACTION
                                                * alignment
                                                        .path()
                                                        .speed(alignment.path().pointOf(sample)));
    }

    /** A stall and the end of a pause are left to the notes, since no blend would draw them otherwise. */
    private static boolean repeatsOrDoubles(PathAlignment alignment, int sample) {
        Actor actor = alignment.track().actor();
        if (sample < 2
                || alignment.clock().frameLengthTicks(sample) == 0
                || alignment.segments().isIn(Interval.Kind.STALL, sample)
                || alignment.segments().isStopped(sample - 1)
                || alignment.segments().isStopped(sample - 2)) {
            return false;
        }
        int ticks = actor.tick(sample) - actor.tick(sample - 1);
        int ticksBefore = actor.tick(sample - 1) - actor.tick(sample - 2);
        return ticks == 0
                || (ticks > ticksBefore
                        && alignment.track().stride(sample)
                                > (1 + Tolerances.STRIDE_CV_LIMIT)
                                        * alignment.track().stride(sample - 1)
                        && alignment.clock().frameLengthTicks(sample - 1) > 0
                        && alignment.path().pointOf(sample - 2) > 0);
    }

    /** How long the move that a step belongs to lasts. It looks no further than it takes to outlast a dash. */
    private static double moveSeconds(PathAlignment alignment, int step) {
        TickPath path = alignment.path();
        double reachTicks = Tolerances.LONGEST_DASH_SECONDS * alignment.clock().rate();
        int from = step;
        while (path.speed(from) > 0 && path.tick(step) - path.tick(from) <= reachTicks) {
            from--;
        }
        int to = step;
        while (path.speed(to + 1) > 0 && path.tick(to) - path.tick(step) <= reachTicks) {
            to++;
        }
        return (path.tick(to) - path.tick(from)) / alignment.clock().rate();
    }

    /** Even jumps between still frames. */
    private static Optional<Evidence> fromDrawnPositions(SuspectWindow window) {
        Track track = window.analysis().track();
        int[] moves = window.window().where(sample -> track.stride(sample) > 0);
        if (Arrays.stream(moves)
                        .skip(1)
                        .filter(sample -> track.stride(sample - 1) == 0)
                        .count()
                < 2) {
            return Optional.empty();
        }
        double stillFraction = 1 - (double) moves.length / (moves[moves.length - 1] + 1 - moves[0]);
        double tolerance = window.analysis().quantization().tolerance() / 2;
        long alike = IntStream.range(1, moves.length)
                .filter(index -> Math.abs(track.stride(moves[index]) - track.stride(moves[index - 1]))
                        <= Tolerances.STRIDE_CV_LIMIT * track.stride(moves[index]) + tolerance)
                .count();
        if (stillFraction < FEWEST_STILL_FRACTION || alike < 0.8 * (moves.length - 1)) {
            return Optional.empty();
        }
        return Optional.of(new Evidence(
                window.unevenExtent(),
                Evidence.SUPPORT_A_FRAME * window.window().length(),
                true,
                false,
                (actor, extent, values) -> actor + " stands still on " + Words.percent(stillFraction)
                        + " of the frames on which it travels, and jumps evenly on the rest. Without simulated positions, "
                        + Words.ids(List.of(Cause.CONSTANT_ALPHA, Cause.BLEND_IN_TICK), "and") + " look the same."));
    }
}
