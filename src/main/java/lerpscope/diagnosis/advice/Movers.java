package lerpscope.diagnosis.advice;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.recording.ActorDescription;
import lerpscope.recording.Engine;
import lerpscope.recording.Recording;
import lerpscope.settings.Numbering;
import org.jspecify.annotations.Nullable;

/**
 * The actors or cameras whose code has a fault. They need not be those on which it is seen: a camera's fault shows on the
 * actor that it follows.
 *
 * @param game what the recorder said of everything that moves
 * @param hasDepth whether the game is 3D, for where the recorder said nothing
 */
public record Movers(List<String> names, Map<String, ActorDescription> game, boolean hasDepth) {
    public static final Movers UNKNOWN = new Movers(List.of(), Map.of(), false);

    public static Movers in(Recording recording, List<String> names) {
        return new Movers(
                names,
                recording.descriptions(),
                recording.tracks().stream().anyMatch(track -> track.drawn().hasDepth()));
    }

    public Movers named(List<String> others) {
        return new Movers(others, game, hasDepth);
    }

    /** With the trait "teleports", which only the analysis can see. What is attached jumps with its parent. */
    public Movers withTeleportsOf(Stream<String> actors) {
        Map<String, ActorDescription> known = new LinkedHashMap<>(game);
        actors.forEach(actor -> known.computeIfPresent(
                actor,
                (name, description) ->
                        description.traits().contains("attached") ? description : description.with("teleports")));
        return new Movers(names, known, hasDepth);
    }

    /** One for each change that is needed, and never none. A fault without a name gets the first steps for its layer. */
    public List<Fix> fixes(Cause cause, @Nullable Layer layer, Engine engine) {
        String key = AdviceFile.keyOf(cause, layer);
        AdviceFile file = AdviceFile.of(engine);
        Map<String, ActorDescription> byKind = byKind();
        Map<AdviceFile.Entry, Map<String, List<String>>> files = new LinkedHashMap<>();
        Set<String> nextKeys = new LinkedHashSet<>();
        for (String name : names) {
            ActorDescription description = byKind.get(Numbering.without(name));
            if (description != null) {
                AdviceFile.Entry entry = file.entryFor(key, description.traits());
                add(files, entry, name, description);
                nextKeys.addAll(entry.then());
            }
        }
        if (files.isEmpty()) {
            return List.of(
                    new Fix(file.entryFor(key, Set.of(hasDepth ? "3d" : "2d")).advice(), Map.of()));
        }
        // A change to the whole project can break what was smooth, so what that needs is a part of the fix.
        for (String next : nextKeys) {
            for (String name : game.keySet()) {
                ActorDescription description = requireNonNull(byKind.get(Numbering.without(name)));
                file.caseFor(next, description.traits()).ifPresent(entry -> add(files, entry, name, description));
            }
        }
        return files.entrySet().stream()
                .sorted(Comparator.comparing(each -> !each.getKey().isOfTheProject()))
                .map(each -> new Fix(each.getKey().advice(), each.getValue()))
                .toList();
    }

    /** A bullet may be gone before the recorder has seen how it moves, so the best known one speaks for its kind. */
    private Map<String, ActorDescription> byKind() {
        return game.entrySet().stream()
                .collect(Collectors.toMap(
                        each -> Numbering.without(each.getKey()),
                        Map.Entry::getValue,
                        BinaryOperator.maxBy(Comparator.comparingInt(
                                (ActorDescription each) -> each.traits().size()))));
    }

    private static void add(
            Map<AdviceFile.Entry, Map<String, List<String>>> files,
            AdviceFile.Entry entry,
            String name,
            ActorDescription description) {
        Map<String, List<String>> actorsByFile = files.computeIfAbsent(entry, key -> new LinkedHashMap<>());
        if (!entry.isOfTheProject() && !description.file().isEmpty()) {
            List<String> actors = actorsByFile.computeIfAbsent(description.file(), key -> new ArrayList<>());
            if (!actors.contains(name)) {
                actors.add(name);
            }
        }
    }
}
