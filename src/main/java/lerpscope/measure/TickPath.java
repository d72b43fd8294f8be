package lerpscope.measure;

import java.util.Arrays;
import java.util.stream.IntStream;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;

/** The line through the tick positions that some frame had. Segment n leads from point n - 1 to point n. */
public final class TickPath {
    /** A step this many times its neighbours and the median step is a teleport. */
    static final double TELEPORT_RATIO = 8;

    /** How far the velocity beside a gap may differ from that across it. */
    private static final double GAP_AGREEMENT = 0.1;

    private final int[] ticks;
    private final Points points;
    private final int[] pointOfSample;
    private final boolean[] teleport;
    private final boolean[] trusted;
    private final double medianStep;

    public TickPath(Actor actor) {
        pointOfSample = new int[actor.samples()];
        int[] seenTicks = new int[actor.log().size()];
        boolean[] marked = new boolean[seenTicks.length];
        points = new Points(seenTicks.length);
        for (int sample = 0; sample < actor.samples(); sample++) {
            if (sample == 0 || actor.newestEntry()[sample] != actor.newestEntry()[sample - 1]) {
                seenTicks[points.size()] = actor.tick(sample);
                marked[points.size()] = Events.has(actor.events(sample), Events.TELEPORT | Events.LOAD | Events.SPAWN);
                points.add(actor.simulated(sample));
            }
            pointOfSample[sample] = points.size() - 1;
        }
        ticks = Arrays.copyOf(seenTicks, points.size());
        double[] steps = IntStream.range(1, size())
                .mapToDouble(this::stepPerTick)
                .filter(step -> step > 0)
                .toArray();
        medianStep = steps.length == 0 ? 0 : Medians.of(steps, steps.length);
        teleport = new boolean[size()];
        trusted = new boolean[size()];
        for (int segment = 1; segment < size(); segment++) {
            teleport[segment] = marked[segment] || standsOut(segment);
            trusted[segment] = !teleport[segment] && (!skipsTicks(segment) || agreesWithNeighbours(segment));
        }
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

    /** The distance of a usual moving tick; 0 for an actor that never moves. */
    public double medianStep() {
        return medianStep;
    }

    public boolean isTeleport(int segment) {
        return teleport[segment];
    }

    public boolean skipsTicks(int segment) {
        return segment > 0 && ticks[segment] - ticks[segment - 1] > 1;
    }

    /** Whether the actor is known to have moved evenly along a segment. */
    public boolean isTrusted(int segment) {
        return trusted[segment];
    }

    /** 0 beyond either end. */
    public double stepPerTick(int segment) {
        return segment < 1 || segment >= size() ? 0 : points.stepTo(segment) / (ticks[segment] - ticks[segment - 1]);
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
        if (segment == 0 || segment == size()) {
            return point(Math.min(segment, size() - 1));
        }
        return point(segment - 1)
                .towards(point(segment), (tick - ticks[segment - 1]) / (ticks[segment] - ticks[segment - 1]));
    }

    /** How far along a segment its nearest place to a position is, from 0 to 1. */
    public double shareAlong(int segment, Vec position) {
        Vec way = point(segment).minus(point(segment - 1));
        double square = way.dot(way);
        double share = square == 0 ? 1 : position.minus(point(segment - 1)).dot(way) / square;
        return share < 0 ? 0 : share > 1 ? 1 : share;
    }

    private boolean standsOut(int segment) {
        double usual = Math.max(medianStep, Math.max(stepPerTick(segment - 1), stepPerTick(segment + 1)));
        return stepPerTick(segment) > TELEPORT_RATIO * usual;
    }

    private boolean agreesWithNeighbours(int segment) {
        if (segment < 2 || segment + 1 >= size()) {
            return false;
        }
        Vec across = velocity(segment);
        double allowed = GAP_AGREEMENT * across.length();
        return velocity(segment - 1).distanceTo(across) <= allowed
                && velocity(segment + 1).distanceTo(across) <= allowed;
    }

    private Vec velocity(int segment) {
        return point(segment).minus(point(segment - 1)).times(1.0 / (ticks[segment] - ticks[segment - 1]));
    }
}
