package lerpscope.simulation.world;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Gives every spawn its own name, so that no two share a track. */
final class UniqueActorNames {
    private final Set<String> reserved;
    private final Set<String> given = new HashSet<>();
    private final Map<String, Integer> lastNumber = new HashMap<>();

    UniqueActorNames(Scenario scenario) {
        reserved = scenario.definitions().stream().map(ActorDefinition::name).collect(Collectors.toSet());
    }

    String next(String stem, boolean alwaysNumbered) {
        if (!alwaysNumbered && given.add(stem)) {
            lastNumber.putIfAbsent(stem, 1);
            return stem;
        }
        String name;
        do {
            name = stem + "-" + lastNumber.merge(stem, 1, Integer::sum);
        } while (reserved.contains(name) || !given.add(name));
        return name;
    }
}
