package lerpscope.io.engines.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import lerpscope.io.table.FormulaEscaping;
import org.apache.commons.csv.CSVFormat;

/** Writes the frames that a page sends as rows of CSV. */
final class WebRows {
    private static final List<String> OF_A_FRAME =
            Stream.concat(Stream.of("frame", "time", "tick"), pose("camera")).toList();
    private static final List<String> OF_A_NAME = List.of("actor", "visible", "event");
    private static final List<String> NUMBERS = Stream.of(
                    pose("render"), Stream.of("screen_x", "screen_y"), pose("sim"))
            .flatMap(Function.identity())
            .toList();
    private static final List<String> OF_A_REMARK =
            List.of("rides_on", "traits", "run_error", "engine", "not_recorded");
    private static final List<String> COLUMNS = Stream.of(OF_A_FRAME, OF_A_NAME, NUMBERS, OF_A_REMARK)
            .flatMap(List::stream)
            .toList();
    private static final String END_OF_A_ROW = ",".repeat(OF_A_REMARK.size()) + "\n";

    /** It carries the time and the camera on a frame that has no actor. */
    private static final Map<String, String> STAND_IN =
            Map.of("actor", "(scenery)", "render_x", "0", "render_y", "0", "render_z", "0");

    private final Writer file;

    WebRows(Writer file) throws IOException {
        this.file = file;
        file.write("\uFEFF" + String.join(",", COLUMNS) + "\n");
    }

    private static Stream<String> pose(String whose) {
        return Stream.of("x", "y", "z", "angle_rad", "qx", "qy", "qz", "qw").map(part -> whose + "_" + part);
    }

    void write(JsonNode frames) throws IOException {
        for (JsonNode frame : frames) {
            String start = cellsOf(frame.path("shared")) + ",";
            List<String> names = frame.path("rows").asText().lines().toList();
            writeActors(start, names, cellsOf(frame.path("numbers")) + ",");
            if (names.isEmpty()) {
                writeRow(start, column -> STAND_IN.getOrDefault(column, ""));
            }
            for (JsonNode remark : frame.path("remarks")) {
                writeRow(start, column -> remark.path(column).asText());
            }
        }
        file.flush();
    }

    private void writeActors(String start, List<String> names, String numbers) throws IOException {
        StringBuilder rows = new StringBuilder();
        int end = -1;
        for (String name : names) {
            int from = end + 1;
            for (int cell = 0; cell < NUMBERS.size(); cell++) {
                end = numbers.indexOf(',', end + 1);
            }
            rows.append(start)
                    .append(name)
                    .append(',')
                    .append(numbers, from, end)
                    .append(END_OF_A_ROW);
        }
        file.append(rows);
    }

    private void writeRow(String start, UnaryOperator<String> cellOf) throws IOException {
        Object[] cells = COLUMNS.stream()
                .skip(OF_A_FRAME.size())
                .map(cellOf)
                .map(FormulaEscaping::guard)
                .toArray();
        file.write(start + CSVFormat.DEFAULT.format(cells) + "\n");
    }

    /** The text of a JSON list of numbers is CSV already, but for its brackets and its nulls. */
    private static String cellsOf(JsonNode list) {
        String text = list.asText();
        return text.substring(1, text.length() - 1).replace("null", "");
    }
}
