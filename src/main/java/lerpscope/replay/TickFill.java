package lerpscope.replay;

import static java.util.Objects.requireNonNull;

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
import lerpscope.recording.TickLog;
import lerpscope.recording.Vec;

/** Gives an actor an entry for every tick: missing ones are filled linearly, and teleports are marked. */
final class TickFill {
    /** More missing ticks than this are a jump of the counter, and are cut rather than filled. */
    private static final int LONGEST_GAP = 2000;

    private final IntStream.Builder ticks = IntStream.builder();
    private final ByteArrayOutputStream events = new ByteArrayOutputStream();
    private final Points positions;

    private final boolean keepsShortCuts;

    private TickFill(int capacity, boolean keepsShortCuts) {
        this.keepsShortCuts = keepsShortCuts;
        positions = new Points(capacity);
    }

    static Actor of(TrackAnalysis analysis) {
        Actor actor = analysis.track().actor();
        PathAlignment alignment = requireNonNull(analysis.alignment());
        TickPath path = alignment.path();
        // A faulty blend also snaps at bounces and turns, so only a sound one shows which short jumps are meant.
        MetricValues values = analysis.metrics().values();
        TickFill fill = new TickFill(path.size(), !Measure.STRIDE_CV.fails(values) && !Measure.OFF_PATH.fails(values));
        int[] entries = new int[actor.samples()];
        fill.add(path.tick(0), path.point(0), actor.events(0) | (actor.firstFrame() > 0 ? Events.SPAWN : 0));
        for (int sample = 1; sample < entries.length; sample++) {
            if (path.arrivesOn(sample)) {
                fill.bridge(path, alignment.steps(), path.pointOf(sample), actor.events(sample));
            }
            entries[sample] = fill.positions.size() - 1;
        }
        TickLog log = new TickLog(
                actor.name(),
                actor.log().kind(),
                fill.ticks.build().toArray(),
                fill.positions.trimmed(),
                fill.events.toByteArray());
        return new Actor(log, actor.firstFrame(), entries);
    }

    private void bridge(TickPath path, Steps steps, int point, int marked) {
        int from = path.tick(point - 1);
        int gap = path.tick(point) - from;
        boolean jumps = steps.isTeleport(point) || (keepsShortCuts && steps.isJump(point)) || gap > LONGEST_GAP;
        for (int step = 1; step < gap && gap <= LONGEST_GAP; step++) {
            add(from + step, path.point(point - 1).towards(path.point(point), jumps ? 0 : (double) step / gap), 0);
        }
        boolean unmarked = jumps && !Events.has(marked, Events.LOAD);
        add(path.tick(point), path.point(point), marked | (unmarked ? Events.TELEPORT : 0));
    }

    private void add(int tick, Vec position, int happened) {
        ticks.add(tick);
        positions.add(position);
        events.write(happened);
    }
}
