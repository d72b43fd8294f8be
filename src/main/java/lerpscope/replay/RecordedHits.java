package lerpscope.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import lerpscope.recording.Actor;
import lerpscope.recording.ActorKind;
import lerpscope.recording.Attack;
import lerpscope.recording.Events;
import lerpscope.recording.Fight;
import lerpscope.recording.HitKind;
import lerpscope.recording.TickHistory;
import lerpscope.recording.TickLog;
import lerpscope.recording.Vec;

/** The hits of a game's recording, in the form that a scene's have. A file says only who was in one, and when. */
final class RecordedHits {
    private RecordedHits() {}

    /** One for each actor with a hit event, all light. Where several share a tick, the player or else the first dealt it. */
    static List<Attack> loggedIn(TickHistory history) {
        SortedMap<Integer, List<TickLog>> byTick = new TreeMap<>();
        for (Actor actor : history.actors()) {
            for (int tick : TickLog.ticksWith(List.of(actor.log()), Events.HIT)) {
                byTick.computeIfAbsent(tick, key -> new ArrayList<>()).add(actor.log());
            }
        }
        List<Attack> hits = new ArrayList<>();
        byTick.forEach((tick, logs) -> {
            logs.sort(Comparator.comparing(log -> log.kind() != ActorKind.PLAYER));
            String attacker = logs.size() > 1 ? logs.get(0).name() : "";
            logs.stream()
                    .skip(logs.size() > 1 ? 1 : 0)
                    .forEach(victim -> hits.add(Attack.marked(tick, attacker, victim.name(), HitKind.LIGHT)));
        });
        return List.copyOf(hits);
    }

    /** Each goes from its attacker to its victim, or else the way that the victim moves next. */
    static Fight fightOf(List<Attack> hits, List<Actor> actors) {
        Map<String, List<Actor>> byName = actors.stream().collect(Collectors.groupingBy(Actor::name));
        BiFunction<String, Integer, Optional<Vec>> place = (name, tick) -> byName.getOrDefault(name, List.of()).stream()
                .map(Actor::log)
                .filter(log -> Arrays.binarySearch(log.ticks(), tick) >= 0)
                .map(log -> log.positions().get(Arrays.binarySearch(log.ticks(), tick)))
                .findFirst();
        List<Attack> aimed = hits.stream()
                .sorted(Comparator.comparingInt(Attack::tick))
                .flatMap(hit -> place.apply(hit.victim(), hit.tick()).stream().map(at -> {
                    Vec way = place.apply(hit.attacker(), hit.tick())
                            .map(at::minus)
                            .or(() -> place.apply(hit.victim(), hit.tick() + 1).map(next -> next.minus(at)))
                            .filter(found -> found.length() > 0)
                            .orElse(new Vec(1, 0));
                    return new Attack(hit.tick(), hit.attacker(), hit.victim(), hit.kind(), 0, way.withLength(1));
                }))
                .toList();
        return new Fight(aimed, Map.of(), Set.of());
    }

    /** The actor with the events of these hits in place of its own. */
    static Actor marked(Actor actor, Fight fight) {
        TickLog log = actor.log();
        byte[] events = log.events().clone();
        for (int entry = 0; entry < events.length; entry++) {
            events[entry] = (byte) (events[entry] & ~Events.HIT);
        }
        for (Attack hit : fight.attacks()) {
            boolean isVictim = hit.victim().equals(log.name());
            int entry =
                    isVictim || hit.attacker().equals(log.name()) ? Arrays.binarySearch(log.ticks(), hit.tick()) : -1;
            if (entry >= 0) {
                events[entry] = (byte) (events[entry] | Events.HIT | (isVictim ? Events.HURT : 0));
            }
        }
        return actor.withLog(new TickLog(
                log.name(), log.kind(), log.ticks(), log.positions(), events, log.rotations(), log.attachment()));
    }
}
