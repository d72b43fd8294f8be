package lerpscope.recording;

/**
 * One swing, whether or not it lands.
 *
 * @param victim empty for a swing at the air
 * @param direction of length 1, from the attacker towards its target
 */
public record Attack(int tick, String attacker, String victim, HitKind kind, double damage, Vec direction) {
    /** A hit on a game's recording, which has no damage and no direction yet. The attacker is empty where it is not known. */
    public static Attack marked(int tick, String attacker, String victim, HitKind kind) {
        return new Attack(tick, attacker, victim, kind, 0, Vec.ZERO);
    }

    public boolean lands() {
        return !victim.isEmpty();
    }
}
