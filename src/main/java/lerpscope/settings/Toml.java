package lerpscope.settings;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.toml.TomlFactory;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Reads TOML into a tree. Jackson's mapper would do it in one call, but loads 300 classes more on every start. */
public final class Toml {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private Toml() {}

    public static JsonNode read(String text) throws JacksonException {
        try (JsonParser parser = new TomlFactory().createParser(text)) {
            parser.nextToken();
            return valueAt(parser);
        } catch (JacksonException broken) {
            throw broken;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static JsonNode valueAt(JsonParser parser) throws IOException {
        return switch (parser.currentToken()) {
            case START_OBJECT -> tableAt(parser);
            case START_ARRAY -> listAt(parser);
            case VALUE_TRUE, VALUE_FALSE -> NODES.booleanNode(parser.getBooleanValue());
            case VALUE_NUMBER_INT -> NODES.numberNode(parser.getBigIntegerValue());
            case VALUE_NUMBER_FLOAT ->
                parser.isNaN()
                        ? NODES.numberNode(parser.getDoubleValue())
                        : NODES.numberNode(parser.getDecimalValue().stripTrailingZeros());
            default -> NODES.textNode(parser.getText());
        };
    }

    private static JsonNode tableAt(JsonParser parser) throws IOException {
        ObjectNode table = NODES.objectNode();
        for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
            parser.nextToken();
            table.set(key, valueAt(parser));
        }
        return table;
    }

    private static JsonNode listAt(JsonParser parser) throws IOException {
        ArrayNode list = NODES.arrayNode();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            list.add(valueAt(parser));
        }
        return list;
    }
}
