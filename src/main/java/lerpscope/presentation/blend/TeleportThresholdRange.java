package lerpscope.presentation.blend;

import java.util.Collection;
import lerpscope.recording.Actor;
import lerpscope.recording.TickLog;

/**
 * The teleport thresholds that snap every blink and no other move: from the longest move, up to but not including the
 * shortest blink.
 *
 * @param shortestBlink infinite where nothing blinks
 */
public record TeleportThresholdRange(double longestMove, double shortestBlink) {
    public static TeleportThresholdRange of(Collection<Actor> actors) {
        double longestMove = 0;
        double shortestBlink = Double.POSITIVE_INFINITY;
        for (Actor actor : actors) {
            TickLog log = actor.log();
            for (int entry = 1; entry < log.size(); entry++) {
                Jump.Type type = Jump.Type.of(log, entry);
                if (type == Jump.Type.BLINK) {
                    shortestBlink = Math.min(shortestBlink, CutRules.step(log, entry));
                } else if (!type.shouldBeCut()) {
                    longestMove = Math.max(longestMove, CutRules.step(log, entry));
                }
            }
        }
        return new TeleportThresholdRange(longestMove, shortestBlink);
    }

    /** With one more move and one more blink to get right. */
    public TeleportThresholdRange including(double move, double blink) {
        return new TeleportThresholdRange(Math.max(longestMove, move), Math.min(shortestBlink, blink));
    }

    public boolean exists() {
        return longestMove < shortestBlink;
    }
}
