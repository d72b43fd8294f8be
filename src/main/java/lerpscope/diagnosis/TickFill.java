package lerpscope.diagnosis;

import java.io.ByteArrayOutputStream;
import java.util.stream.IntStream;
import lerpscope.measure.Analysis;
import lerpscope.measure.Figures;
import lerpscope.measure.Measure;
import lerpscope.measure.TickPath;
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

    static Actor of(Analysis analysis) {
        Actor actor = analysis.track().actor();
        TickPath path = analysis.path();
        // A faulty blend also snaps at bounces and turns, so only a sound one shows which short jumps are meant.
        Figures figures = analysis.summary().figures();
        TickFill fill =
                new TickFill(path.size(), !Measure.STRIDE_CV.fails(figures) && !Measure.OFF_PATH.fails(figures));
        int[] entries = new int[actor.samples()];
        fill.add(path.tick(0), path.point(0), actor.events(0) | (actor.firstFrame() > 0 ? Events.SPAWN : 0));
        for (int sample = 1; sample < entries.length; sample++) {
            if (path.arrivesOn(sample)) {
                fill.bridge(path, path.pointOf(sample), actor.events(sample));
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

    private void bridge(TickPath path, int point, int marked) {
        int from = path.tick(point - 1);
        int gap = path.tick(point) - from;
        boolean jumps = path.isTeleport(point) || (keepsShortCuts && path.isCut(point)) || gap > LONGEST_GAP;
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
