package lerpscope.io.engines.run;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lerpscope.guard.UserError;
import lerpscope.io.InputFile;

/**
 * A file of a player's input, as JSON lines. The first is its header, and the rest are the engine's to read.
 */
public record SavedPlay(JsonNode header, List<String> lines, double seconds) {
    private static final int FORMAT = 1;

    /** Hours of a mouse that never rests. */
    private static final int MOST_BYTES = 512 << 20;

    public static SavedPlay read(Path file, String engine) {
        List<String> texts = InputFile.read(file, input -> input.wholeText(MOST_BYTES, "bytes in a file of input"))
                .lines()
                .toList();
        JsonNode header = MissingNode.getInstance();
        List<String> lines = new ArrayList<>();
        double lastTick = 0;
        ObjectReader json = new JsonMapper().reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
        for (int index = 0; index < texts.size(); index++) {
            if (texts.get(index).isBlank()) {
                continue;
            }
            JsonNode line = parsed(json, texts.get(index));
            if (header.isMissingNode()) {
                checkHeader(file, line, engine);
                header = line;
            } else if (line.path("tick").isNumber()) {
                lines.add(line.toString());
                lastTick = Math.max(lastTick, line.path("tick").asDouble());
            } else {
                throw new UserError(
                        file + ", line " + (index + 1) + ": it is no line of input with a tick. Save the play again.");
            }
        }
        if (lines.isEmpty()) {
            throw new UserError(file + " holds no play. Make one with --save-input.");
        }
        return new SavedPlay(
                header, List.copyOf(lines), lastTick / header.path("tick_rate").asDouble());
    }

    public static ObjectNode headerOf(String engine, String scene, int seed, int tickRate) {
        return JsonNodeFactory.instance
                .objectNode()
                .put("format", FORMAT)
                .put("engine", engine)
                .put("scene", scene)
                .put("seed", seed)
                .put("tick_rate", tickRate);
    }

    /** Empty for the main one. */
    public Optional<String> scene() {
        return Optional.of(header.path("scene").asText()).filter(scene -> !scene.isEmpty());
    }

    /** As plain lines, however the file that it came from was saved. */
    public void writeTo(Path file) throws IOException {
        Files.write(
                file,
                Stream.concat(Stream.of(header.toString()), lines.stream()).toList());
    }

    static boolean isOne(Path file) {
        try (Stream<String> lines = Files.lines(file)) {
            return lines.limit(1)
                    .anyMatch(line -> parsed(new JsonMapper().reader(), line).has("tick_rate"));
        } catch (IOException | UncheckedIOException notText) {
            return false;
        }
    }

    private static JsonNode parsed(ObjectReader json, String text) {
        try {
            return json.readTree(text);
        } catch (JsonProcessingException notJson) {
            return MissingNode.getInstance();
        }
    }

    private static void checkHeader(Path file, JsonNode header, String engine) {
        if (header.path("format").asInt() > FORMAT) {
            throw new UserError(file + " was saved by a newer release of Lerpscope.");
        }
        if (!header.path("seed").isNumber()
                || header.path("tick_rate").asDouble() <= 0
                || header.path("window").size() != 2) {
            throw new UserError(file + " is no saved play. Make one with --save-input.");
        }
        if (!header.path("engine").asText().equals(engine)) {
            throw new UserError(file + " was not saved by \"record " + engine + "\", which cannot play it.");
        }
    }
}
