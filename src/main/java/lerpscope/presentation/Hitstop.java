package lerpscope.presentation;

import lerpscope.settings.HitstopMode;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/** A freeze that starts after the frame which first shows a hit. */
final class Hitstop {
    private final long lengthNanos;
    private long untilNanos = Long.MIN_VALUE;

    /** A hitstop that freezes only if the settings choose this mode. */
    Hitstop(Settings settings, HitstopMode mode) {
        lengthNanos = settings.get(Setting.HITSTOP_MODE) == mode ? settings.nanosOfMillis(Setting.HITSTOP_MS) : 0;
    }

    boolean freezes(long frameTimeNanos) {
        return frameTimeNanos <= untilNanos;
    }

    /** Call after {@link #freezes} for the same frame. A hit during a freeze starts its length again. */
    void hitShown(long frameTimeNanos) {
        if (lengthNanos > 0) {
            untilNanos = frameTimeNanos + lengthNanos;
        }
    }

    void end() {
        untilNanos = Long.MIN_VALUE;
    }
}
