package lerpscope.diagnosis;

import java.util.stream.IntStream;
import lerpscope.measure.Analysis;
import lerpscope.measure.TickPath;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.Points;
import lerpscope.recording.TickLog;
import lerpscope.recording.Vec;

/** Gives an actor an entry for every tick: missing ones are filled linearly, and teleports are marked. */
final class TickFill {
    private final IntStream.Builder events = IntStream.builder();
    private final Points positions;

    private TickFill(int capacity) {
        positions = new Points(capacity);
    }

    static Actor of(Analysis analysis) {
        Actor actor = analysis.track().actor();
        TickPath path = analysis.path();
        TickFill fill = new TickFill(path.size());
        int[] entries = new int[actor.samples()];
        fill.add(path.point(0), actor.events(0) | (actor.firstFrame() > 0 ? Events.SPAWN : 0));
        for (int sample = 1; sample < entries.length; sample++) {
            int point = path.pointOf(sample);
            if (point != path.pointOf(sample - 1)) {
                fill.bridge(path, point, path.tick(point) - path.tick(point - 1), actor.events(sample));
            }
            entries[sample] = fill.positions.size() - 1;
        }
        return new Actor(fill.log(actor.log(), path.tick(0)), actor.firstFrame(), entries);
    }

    private void bridge(TickPath path, int point, int ticks, int marked) {
        boolean jumps = path.isCut(point);
        for (int tick = 1; tick < ticks; tick++) {
            add(path.point(point - 1).towards(path.point(point), jumps ? 0 : (double) tick / ticks), 0);
        }
        boolean unmarked = jumps && !Events.has(marked, Events.LOAD);
        add(path.point(point), marked | (unmarked ? Events.TELEPORT : 0));
    }

    private void add(Vec position, int happened) {
        positions.add(position);
        events.add(happened);
    }

    private TickLog log(TickLog original, int firstTick) {
        int[] happened = events.build().toArray();
        byte[] bytes = new byte[happened.length];
        for (int entry = 0; entry < bytes.length; entry++) {
            bytes[entry] = (byte) happened[entry];
        }
        int[] ticks = IntStream.range(firstTick, firstTick + bytes.length).toArray();
        return new TickLog(original.name(), original.kind(), ticks, positions.trimmed(), bytes);
    }
}
