package lerpscope.presentation;

import lerpscope.recording.Attack;
import lerpscope.recording.Fight;
import lerpscope.recording.HitKind;
import lerpscope.recording.HitstopLengths;
import lerpscope.settings.HitstopMode;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/** Who is held by a hit, and for how long, under one side's settings. */
public record HitstopRules(HitstopMode mode, HitstopLengths lengths, long victimExtraNanos, long easeNanos) {
    /** A shake lasts as long as its freeze, but one that is shorter than this cannot be seen to swing. */
    public static final long SHORTEST_SHAKE_NANOS = 200_000_000;

    public static HitstopRules of(Settings settings) {
        return new HitstopRules(
                settings.get(Setting.HITSTOP_MODE),
                HitstopLengths.ofMillis(
                        settings.get(Setting.HITSTOP_MS),
                        settings.hitstopMillis(Setting.HITSTOP_HEAVY_MS),
                        settings.hitstopMillis(Setting.HITSTOP_KILL_MS)),
                settings.nanosOfMillis(Setting.HITSTOP_VICTIM_MS),
                settings.nanosOfMillis(Setting.HITSTOP_EASE_MS));
    }

    public long victimNanos(HitKind kind) {
        return lengths.nanos(kind) + victimExtraNanos;
    }

    long pictureNanos(int tick, Fight fight) {
        return mode == HitstopMode.PICTURE ? lengths.nanosOn(tick, fight) : 0;
    }

    /** How long an actor that dealt or took a hit on this tick holds by itself, whatever the picture does. */
    long ownNanos(String actor, int tick, Fight fight) {
        boolean holdsActors = mode == HitstopMode.ACTORS;
        long longest = 0;
        for (Attack hit : fight.hitsOn(tick)) {
            if (hit.victim().equals(actor) && (holdsActors || victimExtraNanos > 0)) {
                longest = Math.max(longest, victimNanos(hit.kind()));
            } else if (hit.attacker().equals(actor) && holdsActors) {
                longest = Math.max(longest, lengths.nanos(hit.kind()));
            }
        }
        return longest;
    }
}
