package lerpscope.analysis.segments;

import java.util.Arrays;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.Vec;

/** The line through the tick positions that some frame had. Step n leads from point n - 1 to point n. */
public final class TickPath {
    private final int[] ticks;
    private final Vec[] points;
    private final int[] pointOfSample;
    private final double[] lengthPerTick;
    private final Vec[] velocities;
    private final double[] velocityChanges;
    private final int[] lastMove;
    private final byte[] events;
    private final double usualStep;
    private final double largestCoordinate;

    /** The actor must have ticks. */
    public TickPath(Actor actor) {
        this(actor, 0);
    }

    /** Steps up to the given length are rests. */
    TickPath(Actor actor, double longestRest) {
        pointOfSample = new int[actor.samples()];
        int[] seenTicks = new int[actor.log().size()];
        events = new byte[seenTicks.length];
        points = new Vec[seenTicks.length];
        int count = 0;
        for (int sample = 0; sample < actor.samples(); sample++) {
            if (sample == 0 || actor.newestEntry()[sample] != actor.newestEntry()[sample - 1]) {
                seenTicks[count] = actor.tick(sample);
                events[count] = (byte) actor.events(sample);
                points[count++] = actor.simulated(sample);
            }
            pointOfSample[sample] = count - 1;
        }
        ticks = Arrays.copyOf(seenTicks, count);
        velocities = new Vec[count];
        Arrays.setAll(
                velocities,
                step -> step == 0
                        ? Vec.ZERO
                        : points[step].minus(points[step - 1]).times(1.0 / (ticks[step] - ticks[step - 1])));
        velocityChanges = new double[count + 1];
        Arrays.setAll(velocityChanges, step -> velocity(step).distanceTo(velocity(step - 1)));
        lengthPerTick = new double[ticks.length];
        lastMove = new int[ticks.length];
        for (int step = 1; step < ticks.length; step++) {
            double length = points[step].distanceTo(points[step - 1]) / (ticks[step] - ticks[step - 1]);
            lengthPerTick[step] = length > longestRest ? length : 0;
            lastMove[step] = lengthPerTick[step] > 0 ? step : lastMove[step - 1];
        }
        usualStep = medianOfLongerMoves(lengthPerTick);
        largestCoordinate = Indexes.largest(0, ticks.length, point -> points[point].largestCoordinate());
    }

    private static double medianOfLongerMoves(double[] lengths) {
        double median = Statistics.median(1, lengths.length, step -> {
            boolean goesOn = lengths[step - 1] > 0 || (step + 1 < lengths.length && lengths[step + 1] > 0);
            return lengths[step] > 0 && goesOn ? lengths[step] : Double.NaN;
        });
        return Double.isNaN(median) ? 0 : median;
    }

    /** The number of points. */
    public int size() {
        return ticks.length;
    }

    public int tick(int point) {
        return ticks[point];
    }

    public Vec point(int point) {
        return points[point];
    }

    /** Where the actor was one tick before a point; estimated where no frame had that tick. */
    public Vec oneTickBefore(int point) {
        return point(point).minus(velocity(point));
    }

    /** The newest point that a sample had. */
    public int pointOf(int sample) {
        return pointOfSample[sample];
    }

    /** Whether a sample is the first to have its tick. */
    public boolean arrivesOn(int sample) {
        return sample > 0 && pointOfSample[sample] != pointOfSample[sample - 1];
    }

    /** Whether the file logs any of these events on the way to a point. */
    public boolean hasEvent(int point, int anyOfEvents) {
        return Events.has(events[point], anyOfEvents);
    }

    /** The median distance of a moving tick; 0 for an actor that only stands and jumps. */
    public double usualStep() {
        return usualStep;
    }

    double largestCoordinate() {
        return largestCoordinate;
    }

    public boolean skipsTicks(int step) {
        return step > 0 && ticks[step] - ticks[step - 1] > 1;
    }

    /** The distance of each tick along a step; 0 beyond either end of the path. */
    public double speed(int step) {
        return step < 1 || step >= size() ? 0 : lengthPerTick[step];
    }

    /** The faster of the steps before and after this one. */
    public double speedBeside(int step) {
        return Math.max(speed(step - 1), speed(step + 1));
    }

    /** The movement of each tick along a step; nothing beyond either end of the path. */
    public Vec velocity(int step) {
        return step < 1 || step >= size() ? Vec.ZERO : velocities[step];
    }

    /** The larger change of velocity at either end of a step. */
    public double velocityChange(int step) {
        return Math.max(velocityChangeInto(step), velocityChangeInto(step + 1));
    }

    /** How far a step's velocity is from that of the step before. */
    public double velocityChangeInto(int step) {
        return step < 1 || step > size() ? 0 : velocityChanges[step];
    }

    /** The latest step up to this one on which the actor moved; 0 if there is none. */
    public int lastMove(int step) {
        return lastMove[step];
    }

    /** The step that holds a time in ticks, searched from a nearby one: 0 before the path, and its size after it. */
    public int stepAt(double tick, int nearby) {
        int step = Math.min(nearby, size());
        while (step > 0 && tick <= ticks[step - 1]) {
            step--;
        }
        while (step < size() && tick > ticks[step]) {
            step++;
        }
        return step;
    }

    /** Where the simulation was at a time in ticks, given that time's step. */
    public Vec positionAt(double tick, int step) {
        int to = Math.min(step, size() - 1);
        int from = step == size() ? to : Math.max(0, to - 1);
        return point(from).towards(point(to), from == to ? 0 : (tick - ticks[from]) / (ticks[to] - ticks[from]));
    }

    /** How far along a step its nearest place to a position is, from 0 to 1. */
    public double fractionAlong(int step, Vec position) {
        return Statistics.clamp(position.fractionBetween(point(step - 1), point(step)), 0, 1);
    }
}
