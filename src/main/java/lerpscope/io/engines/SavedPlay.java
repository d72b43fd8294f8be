package lerpscope.io.engines;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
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
 *
 * @param scene the one that was played; empty for the main one
 */
public record SavedPlay(Optional<String> scene) {
    private static final int FORMAT = 1;
    private static final int MOST_BYTES = 64 << 20;

    /** Refuses a file that the engine would stumble over, and otherwise writes it anew as plain lines for the engine. */
    static SavedPlay copy(Path file, String engine, Path copy) throws IOException {
        List<String> texts = InputFile.read(file, input -> input.wholeText(MOST_BYTES, "bytes in a file of input"))
                .lines()
                .toList();
        List<JsonNode> lines = new ArrayList<>();
        ObjectReader json = new JsonMapper().reader().with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
        for (int index = 0; index < texts.size(); index++) {
            if (texts.get(index).isBlank()) {
                continue;
            }
            JsonNode line = parsed(json, texts.get(index));
            if (lines.isEmpty()) {
                checkHeader(file, line, engine);
            } else if (!line.path("tick").isNumber()) {
                throw new UserError(
                        file + ", line " + (index + 1) + ": it is no line of input with a tick. Save the play again.");
            }
            lines.add(line);
        }
        if (lines.size() < 2) {
            throw new UserError(file + " holds no play. Make one with --save-input.");
        }
        Files.write(copy, lines.stream().map(JsonNode::toString).toList());
        return new SavedPlay(Optional.of(lines.get(0).path("scene").asText()).filter(scene -> !scene.isEmpty()));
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
