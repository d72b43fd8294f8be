package lerpscope.presentation;

import java.util.Optional;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Recording;
import lerpscope.recording.Vitals;
import lerpscope.settings.HudMode;

/** What the orbs show on one frame. */
public record Hud(double health, double mana) {
    /** Empty where the recording has no player with vitals on that frame. */
    public static Optional<Hud> on(Recording recording, int frame, HudMode mode) {
        Vitals vitals = recording.history().vitals();
        if (vitals == null) {
            return Optional.empty();
        }
        int tick = recording.timeline().newestTick()[frame];
        return recording.tracks().stream()
                .filter(track -> track.actor().log().kind() == ActorKind.PLAYER
                        && track.actor().isOn(frame))
                .findFirst()
                .map(player -> mode == HudMode.BLENDED
                        ? player.alphaAt(frame - player.actor().firstFrame())
                        : 1)
                .map(alpha -> new Hud(blend(vitals.health(), tick, alpha), blend(vitals.mana(), tick, alpha)));
    }

    private static double blend(float[] values, int tick, double alpha) {
        double before = values[Math.max(0, tick - 1)];
        return before + (values[tick] - before) * alpha;
    }
}
