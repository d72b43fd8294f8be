package lerpscope.presentation.blend;

import lerpscope.recording.Events;
import lerpscope.recording.TickLog;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/** Decides which ticks are shown at once, with no blend. */
public final class CutRules {
    /** Blends every tick, however far it moves. */
    public static final CutRules NONE = new CutRules(0, 0);

    private final int cuttingEvents;
    private final double threshold;

    public CutRules(Settings settings) {
        this(
                (settings.get(Setting.EPOCH_RESET) ? Events.LOAD : 0)
                        | (settings.get(Setting.TELEPORT_SIGNAL) ? Events.TELEPORT : 0),
                settings.get(Setting.TELEPORT_THRESHOLD));
    }

    private CutRules(int cuttingEvents, double threshold) {
        this.cuttingEvents = cuttingEvents;
        this.threshold = threshold;
    }

    public boolean cuts(TickLog log, int entry) {
        return log.has(entry, cuttingEvents) || (threshold > 0 && step(log, entry) > threshold);
    }

    /** To four decimals, so that rounded positions do not tip a move of exactly the threshold over it. */
    static double step(TickLog log, int entry) {
        return Math.rint(log.positions().stepTo(entry) * 1e4) / 1e4;
    }
}
