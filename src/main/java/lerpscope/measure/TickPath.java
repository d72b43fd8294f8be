package lerpscope.measure;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.DoubleSupplier;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;

/** The line through the tick positions that some frame had. Segment n leads from point n - 1 to point n. */
public final class TickPath {
    /** How far the velocity beside a gap may differ from that across it. */
    private static final double GAP_AGREEMENT = 0.1;

    /** A velocity that differs from both its neighbours by this share of itself is odd. */
    private static final double ODD_SHARE = 0.25;

    private final int[] ticks;
    private final Points points;
    private final int[] pointOfSample;
    private final double[] stepPerTick;
    private final int[] lastMove;
    private final BitSet marked = new BitSet();
    private final boolean[] teleport;
    private final boolean[] cut;
    private final boolean[] trusted;
    private final double medianStep;

    /** @param sceneStep the usual step of the other actors, asked for only where this one has none */
    TickPath(Actor actor, DoubleSupplier sceneStep) {
        pointOfSample = new int[actor.samples()];
        int[] seenTicks = new int[actor.log().size()];
        points = new Points(seenTicks.length);
        for (int sample = 0; sample < actor.samples(); sample++) {
            if (sample == 0 || actor.newestEntry()[sample] != actor.newestEntry()[sample - 1]) {
                seenTicks[points.size()] = actor.tick(sample);
                if (Events.has(actor.events(sample), Events.TELEPORT | Events.LOAD | Events.SPAWN)) {
                    marked.set(points.size());
                }
                points.add(actor.simulated(sample));
            }
            pointOfSample[sample] = points.size() - 1;
        }
        ticks = Arrays.copyOf(seenTicks, points.size());
        stepPerTick = new double[size()];
        lastMove = new int[size()];
        for (int segment = 1; segment < size(); segment++) {
            stepPerTick[segment] = points.stepTo(segment) / (ticks[segment] - ticks[segment - 1]);
            lastMove[segment] = stepPerTick[segment] > 0 ? segment : lastMove[segment - 1];
        }
        medianStep = Teleports.usualStep(stepPerTick);
        teleport = new boolean[size()];
        trusted = new boolean[size()];
        for (int segment = 1; segment < size(); segment++) {
            teleport[segment] = marked.get(segment) || standsOut(segment, sceneStep);
            trusted[segment] = !teleport[segment] && (!skipsTicks(segment) || agreesWithNeighbours(segment));
        }
        cut = teleport.clone();
    }

    public int size() {
        return ticks.length;
    }

    public int tick(int point) {
        return ticks[point];
    }

    public Vec point(int point) {
        return points.get(point);
    }

    /** The newest point that a sample had. */
    public int pointOf(int sample) {
        return pointOfSample[sample];
    }

    /** Whether a sample is the first to have its tick. */
    public boolean arrivesOn(int sample) {
        return sample > 0 && pointOfSample[sample] != pointOfSample[sample - 1];
    }

    /** The distance of a usual moving tick; 0 for an actor that only stands and jumps. */
    public double medianStep() {
        return medianStep;
    }

    public boolean isTeleport(int segment) {
        return teleport[segment];
    }

    /** A teleport, or a shorter jump that the game drew without a blend. */
    public boolean isCut(int segment) {
        return cut[segment];
    }

    boolean isMarked(int segment) {
        return marked.get(segment);
    }

    void cut(int segment) {
        cut[segment] = true;
        trusted[segment] = false;
    }

    public boolean skipsTicks(int segment) {
        return segment > 0 && ticks[segment] - ticks[segment - 1] > 1;
    }

    /** Whether the actor is known to have moved evenly along a segment. */
    public boolean isTrusted(int segment) {
        return trusted[segment];
    }

    public boolean isSteadyMove(int segment) {
        return trusted[segment] && stepPerTick[segment] > 0;
    }

    /** 0 beyond either end. */
    public double stepPerTick(int segment) {
        return segment < 1 || segment >= size() ? 0 : stepPerTick[segment];
    }

    /** The latest segment up to this one on which the actor moved; 0 if there is none. */
    public int lastMove(int segment) {
        return lastMove[segment];
    }

    /** The longer of the steps before and after a segment. */
    public double stepBeside(int segment) {
        return Math.max(stepPerTick(segment - 1), stepPerTick(segment + 1));
    }

    /** The step of each tick along a segment; nothing beyond either end. */
    public Vec velocity(int segment) {
        return segment < 1 || segment >= size()
                ? Vec.ZERO
                : point(segment).minus(point(segment - 1)).times(1.0 / (ticks[segment] - ticks[segment - 1]));
    }

    /** The segment that holds a time in ticks, searched from a nearby one: 0 before the path, its size after it. */
    public int segmentAt(double tick, int nearby) {
        int segment = Math.min(nearby, size());
        while (segment > 0 && tick <= ticks[segment - 1]) {
            segment--;
        }
        while (segment < size() && tick > ticks[segment]) {
            segment++;
        }
        return segment;
    }

    /** Where the simulation was at a time in ticks, given that time's segment. */
    public Vec positionAt(double tick, int segment) {
        int to = Math.min(segment, size() - 1);
        int from = segment == size() ? to : Math.max(0, to - 1);
        return point(from).towards(point(to), from == to ? 0 : (tick - ticks[from]) / (ticks[to] - ticks[from]));
    }

    /** How far along a segment its nearest place to a position is, from 0 to 1. */
    public double shareAlong(int segment, Vec position) {
        double share = position.fractionBetween(point(segment - 1), point(segment));
        return share < 0 ? 0 : share > 1 ? 1 : share;
    }

    /** Whether a step is unlike both its neighbours. */
    boolean isOdd(int segment) {
        double allowed = ODD_SHARE
                * Math.max(stepPerTick(segment), Math.min(stepPerTick(segment - 1), stepPerTick(segment + 1)));
        return stepPerTick(segment) > 0
                && trusted[segment]
                && velocity(segment - 1).distanceTo(velocity(segment)) > allowed
                && velocity(segment + 1).distanceTo(velocity(segment)) > allowed;
    }

    private boolean standsOut(int segment, DoubleSupplier sceneStep) {
        if (stepPerTick[segment] <= Teleports.RATIO * Math.max(medianStep, stepBeside(segment))) {
            return false;
        }
        return medianStep > 0
                || (sceneStep.getAsDouble() > 0 && stepPerTick[segment] > Teleports.RATIO * sceneStep.getAsDouble());
    }

    private boolean agreesWithNeighbours(int segment) {
        Vec across = velocity(segment);
        double allowed = GAP_AGREEMENT * across.length();
        return segment >= 2
                && segment + 1 < size()
                && velocity(segment - 1).distanceTo(across) <= allowed
                && velocity(segment + 1).distanceTo(across) <= allowed;
    }
}
