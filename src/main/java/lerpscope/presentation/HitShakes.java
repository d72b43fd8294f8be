package lerpscope.presentation;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lerpscope.recording.Attack;
import lerpscope.recording.Shakes;
import lerpscope.recording.Shakes.Shake;
import lerpscope.recording.TickHistory;
import lerpscope.recording.Vec;
import lerpscope.settings.Settings;

/** The shakes that hits start: the victim's across the blow, so that the knock-back does not hide it, and the camera's along it. */
final class HitShakes {
    private final Map<String, List<Shake>> ofVictims = new HashMap<>();
    private final List<Shake> ofCamera = new ArrayList<>();

    HitShakes(TickHistory history, int[] shownTick, Settings settings) {
        HitstopRules rules = HitstopRules.of(settings);

        int frame = 0;
        for (Attack hit : history.fight().hits()) {
            while (frame < shownTick.length && shownTick[frame] < hit.tick()) {
                frame++;
            }
            if (frame == shownTick.length) {
                return;
            }
            long start = history.timeline().timeNanos()[frame];
            Vec along = hit.direction();
            double victimUnits = PerHit.VICTIM_SHAKE.in(settings, hit.kind());
            double cameraUnits = PerHit.CAMERA_SHAKE.in(settings, hit.kind());
            if (victimUnits > 0) {
                // In a 3D game a blow mostly goes along the ground.
                Vec across = along.z() == 0 ? new Vec(-along.y(), along.x()) : new Vec(-along.z(), 0, along.x());
                ofVictims
                        .computeIfAbsent(hit.victim(), name -> new ArrayList<>())
                        .add(shake(start, rules.victimNanos(hit.kind()), across.times(victimUnits)));
            }
            if (cameraUnits > 0) {
                ofCamera.add(shake(start, rules.lengths().nanos(hit.kind()), along.times(cameraUnits)));
            }
        }
    }

    private static Shake shake(long startNanos, long freezeNanos, Vec reach) {
        return new Shake(startNanos, Math.max(HitstopRules.SHORTEST_SHAKE_NANOS, freezeNanos), reach);
    }

    Shakes ofVictim(String name) {
        return new Shakes(ofVictims.getOrDefault(name, List.of()));
    }

    Shakes ofCamera() {
        return new Shakes(ofCamera);
    }
}
