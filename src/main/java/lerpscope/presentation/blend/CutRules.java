package lerpscope.presentation.blend;

import lerpscope.recording.Events;
import lerpscope.recording.TickLog;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/** Decides which ticks are shown at once, with no blend. */
public final class CutRules {
    private final int cuttingEvents;
    private final double threshold;

    public CutRules(Settings settings) {
        cuttingEvents = (settings.get(Setting.EPOCH_RESET) ? Events.LOAD : 0)
                | (settings.get(Setting.TELEPORT_SIGNAL) ? Events.TELEPORT : 0);
        threshold = settings.get(Setting.TELEPORT_THRESHOLD);
    }

    public boolean cuts(TickLog log, int entry) {
        return log.has(entry, cuttingEvents) || (threshold > 0 && step(log, entry) > threshold);
    }

    /** To four decimals, so that rounded positions do not tip a move of exactly the threshold over it. */
    static double step(TickLog log, int entry) {
        return Math.rint(log.positions().stepTo(entry) * 1e4) / 1e4;
    }
}
