package lerpscope.diagnosis.advice;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lerpscope.recording.Engine;
import lerpscope.settings.Domain;
import org.jspecify.annotations.Nullable;

/** The bundled advice of one engine, read when it is first needed. plain.toml describes the keys. */
record AdviceFile(Engine engine, JsonNode root) {
    private static final Map<Engine, AdviceFile> READ = new ConcurrentHashMap<>();

    /** Code is written for 2D, and these are the places in which that for 3D differs. */
    private static final Pattern DIMENSIONS = Pattern.compile("(?<=Vector)2|(?<=[a-z])2(?=D\\b)");

    /**
     * The advice for one case.
     *
     * @param isOfTheProject whether it is a setting, and so no change to an actor's own file
     * @param then the keys of the cases for whatever else in the game this change bears on
     */
    record Entry(Advice advice, boolean isOfTheProject, List<String> then) {}

    static AdviceFile of(Engine engine) {
        return READ.computeIfAbsent(engine, AdviceFile::read);
    }

    private static AdviceFile read(Engine engine) {
        String name = "/lerpscope/advice/" + Domain.Choice.word(engine) + ".toml";
        try (InputStream stream = requireNonNull(AdviceFile.class.getResourceAsStream(name), name)) {
            return new AdviceFile(engine, new TomlMapper().readTree(stream));
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    static String keyOf(Cause cause, @Nullable Layer layer) {
        return cause == Cause.UNEXPLAINED && layer != null ? layer.id() : cause.id();
    }

    /** The first case that fits an actor with these traits, or else what can be said without knowing them. */
    Entry entryFor(String key, Set<String> traits) {
        AdviceFile plain = of(Engine.PLAIN);
        // The engine's own clock and blend are of no use to a game with its own tick loop.
        if (traits.contains("own-loop")) {
            return firstCase(key, traits, when -> when.contains("own-loop"))
                    .orElseGet(() -> plain.entry(plain.root.required(key), traits));
        }
        return caseFor(key, traits).orElseGet(() -> {
            Entry general =
                    root.has(key) ? entry(root.get(key), traits) : plain.entry(plain.root.required(key), traits);
            return plain.root.path(key).path("hand_blended").asBoolean() ? withBuiltInBlend(general) : general;
        });
    }

    Optional<Entry> caseFor(String key, Set<String> traits) {
        return firstCase(key, traits, when -> true);
    }

    private Optional<Entry> firstCase(String key, Set<String> traits, Predicate<List<String>> mayApply) {
        return root.path("case")
                .valueStream()
                .filter(each -> texts(each.path("for")).contains(key))
                .filter(each -> traits.containsAll(texts(each.path("when"))) && mayApply.test(texts(each.path("when"))))
                .findFirst()
                .map(each -> entry(each, traits));
    }

    private Entry withBuiltInBlend(Entry general) {
        JsonNode builtIn = root.path("built_in_blend");
        if (builtIn.isMissingNode()) {
            return general;
        }
        Advice own = general.advice;
        return new Entry(
                new Advice(
                        own.engine(),
                        own.fix(),
                        joined(own.also(), List.of(builtIn.required("text").asText())),
                        own.code(),
                        joined(own.sources(), texts(builtIn.path("sources")))),
                false,
                List.of());
    }

    private Entry entry(JsonNode entry, Set<String> traits) {
        Advice advice = new Advice(
                engine,
                entry.required("fix").asText(),
                texts(entry.path("also")),
                entry.path("code")
                        .valueStream()
                        .filter(code -> traits.isEmpty() || traits.containsAll(texts(code.path("when"))))
                        .map(code -> codeChange(code, traits.contains("3d") && !isFor3D(entry) && !isFor3D(code)))
                        .toList(),
                texts(entry.path("sources")));
        return new Entry(advice, entry.path("of_the_project").asBoolean(), texts(entry.path("then")));
    }

    private static boolean isFor3D(JsonNode node) {
        return texts(node.path("when")).contains("3d");
    }

    private CodeChange codeChange(JsonNode code, boolean turnsTo3D) {
        Function<String, String> lines = key -> {
            // A checkout on Windows may have changed the ends of the lines.
            String text = String.join("\n", code.required(key).asText().lines().toList());
            return turnsTo3D && root.path("has_3d_twins").asBoolean()
                    ? DIMENSIONS.matcher(text).replaceAll("3")
                    : text;
        };
        return new CodeChange(
                code.path("where").asText(""),
                code.path("language").asText(root.required("language").asText()),
                lines.apply("faulty"),
                lines.apply("fixed"));
    }

    private static List<String> texts(JsonNode list) {
        return list.valueStream().map(JsonNode::asText).toList();
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }
}
