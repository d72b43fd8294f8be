package lerpscope.presentation.blend;

import lerpscope.recording.Events;
import lerpscope.recording.TickLog;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/** Decides which ticks are shown at once, with no blend. */
public final class CutRules {

    private final int cuttingEvents;
    private final double threshold;
    private final boolean cutsSpawns;

    public CutRules(Settings settings) {
        this(
                (settings.get(Setting.EPOCH_RESET) ? Events.LOAD : 0)
                        | (settings.get(Setting.TELEPORT_SIGNAL) ? Events.TELEPORT : 0),
                settings.get(Setting.TELEPORT_THRESHOLD),
                settings.get(Setting.SPAWN_RESET));
    }

    private CutRules(int cuttingEvents, double threshold, boolean cutsSpawns) {
        this.cutsSpawns = cutsSpawns;
        this.cuttingEvents = cuttingEvents;
        this.threshold = threshold;
    }

    /** Rules that blend every tick after an actor's first, however far it moves. */
    public CutRules onlyAtTheStart() {
        return new CutRules(0, 0, cutsSpawns);
    }

    /** Whether an actor is first drawn where it starts. If not, it comes in from the origin. */
    public boolean cutsStart(TickLog log) {
        return cutsSpawns || !log.has(0, Events.SPAWN);
    }

    public boolean cuts(TickLog log, int entry) {
        return log.has(entry, cuttingEvents) || (threshold > 0 && step(log, entry) > threshold);
    }

    /** To four decimals, so that rounded positions do not tip a move of exactly the threshold over it. */
    static double step(TickLog log, int entry) {
        return Math.rint(log.positions().stepTo(entry) * 1e4) / 1e4;
    }
}
