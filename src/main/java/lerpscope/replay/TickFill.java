package lerpscope.replay;

import java.io.ByteArrayOutputStream;
import java.util.stream.IntStream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.analysis.segments.Steps;
import lerpscope.analysis.segments.TickPath;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.Points;
import lerpscope.recording.Rotations;
import lerpscope.recording.TickLog;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/** Gives an actor an entry for every tick: missing ones are filled along the line and the shortest arc, and teleports are marked. */
final class TickFill {
    /** More missing ticks than this are a jump of the counter, and are cut rather than filled. */
    private static final int LONGEST_GAP = 2000;

    private final IntStream.Builder ticks = IntStream.builder();
    private final ByteArrayOutputStream events = new ByteArrayOutputStream();
    private final Points positions;

    private final @Nullable Rotations simulated;
    private final @Nullable Rotations rotations;
    private final boolean keepsShortCuts;

    private TickFill(int capacity, @Nullable Rotations simulated, boolean keepsShortCuts) {
        this.simulated = simulated;
        rotations = simulated == null ? null : simulated.emptyCopy(capacity);
        this.keepsShortCuts = keepsShortCuts;
        positions = new Points(capacity);
    }

    static Actor of(TrackAnalysis analysis) {
        Actor actor = analysis.track().actor();
        PathAlignment alignment = analysis.alignment();
        TickPath path = alignment == null ? new TickPath(actor) : alignment.path();
        Steps steps = alignment == null ? null : alignment.steps();
        // A faulty blend also snaps at bounces and turns, so only a sound one shows which short jumps are meant.
        MetricValues values = analysis.metrics().values();
        TickFill fill = new TickFill(
                path.size(),
                actor.log().rotations(),
                !Measure.STRIDE_CV.fails(values) && !Measure.OFF_PATH.fails(values));
        int[] entries = new int[actor.samples()];
        fill.add(path.tick(0), path.point(0), actor.events(0) | (actor.firstFrame() > 0 ? Events.SPAWN : 0));
        fill.addRotation(actor.newestEntry()[0], actor.newestEntry()[0], 0);
        for (int sample = 1; sample < entries.length; sample++) {
            if (path.arrivesOn(sample)) {
                fill.bridge(actor, sample, path, steps);
            }
            entries[sample] = fill.positions.size() - 1;
        }
        TickLog log = new TickLog(
                actor.name(),
                actor.log().kind(),
                fill.ticks.build().toArray(),
                fill.positions.trimmed(),
                fill.events.toByteArray(),
                fill.rotations);
        return new Actor(log, actor.firstFrame(), entries);
    }

    private void bridge(Actor actor, int sample, TickPath path, @Nullable Steps steps) {
        int point = path.pointOf(sample);
        int marked = actor.events(sample);
        int entryBefore = actor.newestEntry()[sample - 1];
        int entry = actor.newestEntry()[sample];
        int from = path.tick(point - 1);
        int gap = path.tick(point) - from;
        boolean jumps = gap > LONGEST_GAP
                || (steps == null
                        ? Steps.isLoggedJump(path, point)
                        : steps.isTeleport(point) || (keepsShortCuts && steps.isJump(point)));
        for (int step = 1; step < gap && gap <= LONGEST_GAP; step++) {
            double fraction = jumps ? 0 : (double) step / gap;
            add(from + step, path.point(point - 1).towards(path.point(point), fraction), 0);
            addRotation(entryBefore, entry, fraction);
        }
        boolean unmarked = jumps && !Events.has(marked, Events.LOAD);
        add(path.tick(point), path.point(point), marked | (unmarked ? Events.TELEPORT : 0));
        addRotation(entry, entry, 0);
    }

    private void addRotation(int fromEntry, int toEntry, double fraction) {
        if (simulated != null && rotations != null) {
            Vec turn = fraction == 0 ? Vec.ZERO : simulated.get(fromEntry).turnTo(simulated.get(toEntry));
            RotationPaths.addTurned(simulated, fromEntry, turn.times(fraction), rotations);
        }
    }

    private void add(int tick, Vec position, int happened) {
        ticks.add(tick);
        positions.add(position);
        events.write(happened);
    }
}
