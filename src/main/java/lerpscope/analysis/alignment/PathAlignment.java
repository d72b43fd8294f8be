package lerpscope.analysis.alignment;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.DoubleSupplier;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.SegmentedPath;
import lerpscope.analysis.segments.Segments;
import lerpscope.analysis.segments.Steps;
import lerpscope.analysis.segments.TickPath;
import lerpscope.recording.Track;

/** Where on its tick path an actor was drawn on each sample, and where a correct blend would have drawn it. */
public final class PathAlignment {
    /** One step of an actor may be this many times its usual one, as a run is beside a walk. */
    private static final double LONGEST_STEP_RATIO = 3;

    private final Track track;
    private final TrackClock clock;
    private final Quantization quantization;
    private final TickPath path;
    private final Steps steps;
    private final Segments segments;
    private final DoubleSupplier sceneStep;
    private final PathProjection projection;
    private final UsualLag usualLag;
    private final int[] expectedStep;
    private final BitSet lateArrivals = new BitSet();

    public PathAlignment(Track track, TrackClock clock, Quantization quantization, SegmentedPath segmented) {
        this.track = track;
        this.clock = clock;
        this.quantization = quantization;
        path = segmented.path();
        steps = segmented.steps();
        segments = segmented.segments();
        sceneStep = segmented.sceneStep();
        projection = PathProjection.of(track, clock, segmented, quantization.tolerance());
        usualLag = UsualLag.of(clock, segmented, projection);
        expectedStep = new int[track.samples()];
        Arrays.setAll(expectedStep, sample -> path.stepAt(expectedTick(sample), path.pointOf(sample)));
        for (int sample : path.arrivalsWhere(arrival -> clock.isOverdue(arrival - 1))) {
            lateArrivals.set(sample);
        }
    }

    public Track track() {
        return track;
    }

    public TrackClock clock() {
        return clock;
    }

    public Quantization quantization() {
        return quantization;
    }

    public TickPath path() {
        return path;
    }

    public Steps steps() {
        return steps;
    }

    public Segments segments() {
        return segments;
    }

    /** The step that a sample is drawn on, or nearest to. */
    public int drawnStep(int sample) {
        return projection.step()[sample];
    }

    public double distanceFromPath(int sample) {
        return projection.distance()[sample];
    }

    /** From the drawn position to that of the newest tick. */
    public double distanceFromNewest(int sample) {
        return track.drawn().distanceTo(sample, path.point(path.pointOf(sample)));
    }

    /** NaN where the newest tick did not move the actor. */
    public double lagTicks(int sample) {
        return steps.isMove(path.pointOf(sample)) ? projection.lagTicks()[sample] : Double.NaN;
    }

    /** The moment of the simulation that a sample shows, in ticks. At rest any moment of the rest would do. */
    public double shownTick(int sample) {
        return clock.now(sample) - projection.lagTicks()[sample];
    }

    public double lagMillis(int sample) {
        return lagTicks(sample) * 1000 / clock.rate();
    }

    public double usualLagTicks(int sample) {
        return usualLag.ticks()[sample];
    }

    /** The median lag; NaN for an actor that was never seen moving. */
    public double overallLagTicks() {
        return usualLag.overallTicks();
    }

    /** The samples that bring a tick that was overdue on the frame before. */
    public BitSet lateArrivals() {
        return lateArrivals;
    }

    /** Whether the lag is so long that the game must draw from a buffer. */
    public boolean isBuffered(int sample) {
        return usualLagTicks(sample) > Tolerances.BUFFERED_LAG_TICKS;
    }

    /** The time in ticks that a correct blend, at the usual lag, draws on a sample. */
    public double expectedTick(int sample) {
        return clock.now(sample) - usualLagTicks(sample);
    }

    /** The step that holds {@link #expectedTick}. */
    public int expectedStep(int sample) {
        return expectedStep[sample];
    }

    /** Whether a sample is no further from a straight blend than a curve through the tick positions may be. */
    public boolean mayBeOnACurve(int sample) {
        int step = expectedStep(sample);
        double change = path.velocityChange(step);
        double nearbyChange = Math.max(path.velocityChange(step - 1), path.velocityChange(step + 1));
        double away = track.drawn().get(sample).distanceTo(path.positionAt(expectedTick(sample), step));

        // The usual lag is a median, which a curve pulls aside a little.
        return !steps.hasJump(step - 1, step + 1)
                && away
                        <= Tolerances.CURVE_FRACTION * change
                                + Math.min(nearbyChange, path.speed(step)) * Tolerances.VISIBLE_STEP_FRACTION;
    }

    /**
     * Whether a sample may be drawn on a step that the file does not have: the actor has rested since the file began, and
     * is drawn no further from its place than a step may be long. Where it never moves, the other actors tell how long that is.
     */
    public boolean mayBeOnAStepBeforeTheFile(int sample) {
        return path.lastMove(path.pointOf(sample)) == 0
                && steps.kind(0) == Steps.Kind.START
                && distanceFromNewest(sample)
                        < LONGEST_STEP_RATIO * (path.usualStep() > 0 ? path.usualStep() : sceneStep.getAsDouble());
    }

    /** How far along the step that it should be drawing the actor is; NaN where that is no plain move. */
    public double impliedAlpha(int sample) {
        int step = isBuffered(sample) ? drawnStep(sample) : path.pointOf(sample);
        return steps.isMove(step)
                ? track.drawn().get(sample).fractionBetween(path.oneTickBefore(step), path.point(step))
                : Double.NaN;
    }
}
