package lerpscope.recording;

import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Who swung at whom, and with what result. A game's recording does not say, and its replay has only the hits.
 *
 * @param attacks in order of tick
 * @param health of each actor that was ever hurt, for each entry of its tick log
 * @param killedByBolt these leave the simulation at once, where the victim of a blow stays for a while
 */
public record Fight(List<Attack> attacks, Map<String, byte[]> health, Set<String> killedByBolt) {
    public static final Fight NONE = new Fight(List.of(), Map.of(), Set.of());
    public static final int FULL_HEALTH = 100;

    public List<Attack> hits() {
        return attacks.stream().filter(Attack::lands).toList();
    }

    public List<Attack> hitsOn(int tick) {
        return attacks.subList(countUpTo(attacks, tick - 1), countUpTo(attacks, tick)).stream()
                .filter(Attack::lands)
                .toList();
    }

    /** How many of some attacks, in order of tick, are on or before a tick. */
    static int countUpTo(List<Attack> attacks, int tick) {
        return BinarySearch.first(attacks.size(), index -> attacks.get(index).tick() > tick);
    }

    public int healthOf(String actor, int entry) {
        byte[] log = health.get(actor);
        return log == null ? FULL_HEALTH : log[entry];
    }
}
